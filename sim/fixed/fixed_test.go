package fixed_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"ringout/sim/fixed"
)

const step = 1.0 / (1 << fixed.Shift)

func num(t *rapid.T, limit int) fixed.Num {
	return fixed.Num(rapid.Int64Range(int64(fixed.Int(-limit)), int64(fixed.Int(limit))).Draw(t, "n"))
}

func near(t rapid.TB, what string, got fixed.Num, want, within float64) {
	t.Helper()
	if math.Abs(got.Float()-want) > within {
		t.Fatalf("%s = %.8f, want %.8f", what, got.Float(), want)
	}
}

func TestProductsAndQuotientsRoundToNearestSymmetrically(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := num(t, 2000), num(t, 2000)
		near(t, "product", a.Mul(b), a.Float()*b.Float(), step*0.51)
		if (-a).Mul(b) != -a.Mul(b) {
			t.Fatal("a negated factor does not negate the product")
		}
		if b.Abs() > fixed.One/64 {
			near(t, "quotient", a.Div(b), a.Float()/b.Float(), step*0.51)
			if (-a).Div(b) != -a.Div(b) || a.Div(-b) != -a.Div(b) {
				t.Fatal("a negated operand does not negate the quotient")
			}
		}
	})
	if got := fixed.Num(-1).Mul(fixed.Half); got != -1 {
		t.Errorf("half a step below zero rounds to %d, want -1", got)
	}
}

func TestSqrtIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := num(t, 8_000_000).Abs()
		r, raw := uint64(n.Sqrt()), uint64(n)<<fixed.Shift
		if r*r > raw || (r+1)*(r+1) <= raw {
			t.Fatalf("Sqrt(%v) = %v", n, n.Sqrt())
		}
	})
}

func TestUnitHasLengthOneHoweverShortTheVector(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := fixed.V(num(t, 2000), num(t, 2000))
		if dir, length := v.Unit(); length != 0 {
			near(t, "length", dir.Len(), 1, 1e-4)
		}
	})
}

func TestEveryAngleIsAccurateMirroredAndRecovered(t *testing.T) {
	for i := range 1 << 16 {
		a := fixed.Angle(i)
		dir := a.Dir()
		near(t, "cos", dir.X, math.Cos(a.Radians()), step)
		near(t, "sin", dir.Y, math.Sin(a.Radians()), step)
		if a.Mirror().Dir() != fixed.V(-dir.X, dir.Y) {
			t.Fatalf("angle %d is not mirrored exactly", a)
		}
		if got := dir.Angle(); got != a {
			t.Fatalf("angle %d comes back as %d", a, got)
		}
	}
}

func TestDegreesWrap(t *testing.T) {
	for degrees, want := range map[int]fixed.Angle{
		90: fixed.QuarterTurn, 180: fixed.HalfTurn, -180: fixed.HalfTurn, 630: -fixed.QuarterTurn, 22: 4005,
	} {
		if got := fixed.Degrees(fixed.Int(degrees)); got != want {
			t.Errorf("%d° = %d, want %d", degrees, got, want)
		}
	}
}

func TestTurnRotatesCounterClockwise(t *testing.T) {
	v, by := fixed.V(2*fixed.One, fixed.One), fixed.QuarterTurn.Dir()
	if got := v.Turn(by); got != v.Perp() || got.Unturn(by) != v {
		t.Errorf("turned = %v, want %v", got, v.Perp())
	}
}

func TestRandFillsItsRangeEvenly(t *testing.T) {
	r := fixed.NewRand(1)
	var counts [10]int
	for range 10_000 {
		counts[r.Below(len(counts))]++
		near(t, "draw", r.Between(-fixed.One, fixed.One), 0, 1)
	}
	for value, n := range counts {
		if n < 880 || n > 1120 {
			t.Errorf("%d was drawn %d times in 10,000", value, n)
		}
	}
}

func TestOverflowPanicsExactlyWhenChecked(t *testing.T) {
	defer func() {
		if panicked := recover() != nil; panicked != fixed.Checked {
			t.Errorf("panicked = %v, want %v", panicked, fixed.Checked)
		}
	}()
	fixed.Int(3000).Mul(fixed.Int(3000))
}
