package mapdoc_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ringout/assets"
	"ringout/assets/tiled"
	"ringout/render/geom"
	"ringout/scenes/editor/mapdoc"
)

type fataler interface {
	Helper()
	Fatal(...any)
}

func must[T any](value T, err error) func(fataler) T {
	return func(t fataler) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func onDisk(t *testing.T, path string) assets.MapFile {
	t.Helper()
	text := must(os.ReadFile(path))(t)
	return assets.MapFile{Name: filepath.Base(path), Dir: filepath.Dir(path), Text: string(text)}
}

// samples have groups with offsets, templates and classes of layers, in both formats.
func samples(t *testing.T) []assets.MapFile {
	t.Helper()
	return []assets.MapFile{
		onDisk(t, "../../../assets/testdata/maps/everything.tmx"),
		onDisk(t, "../../../assets/testdata/maps/everything.tmj"),
		mapdoc.Blank("a.tmx", "A"), mapdoc.Starter("a.tmj", "A"),
	}
}

func randomEdit(t *rapid.T, s mapdoc.State) mapdoc.State {
	place := func() geom.Vec {
		x, y := rapid.IntRange(0, 200).Draw(t, "x"), rapid.IntRange(0, 100).Draw(t, "y")
		return geom.V(float64(x), float64(y)).Scale(0.25)
	}
	var ids []mapdoc.ID
	if all := s.IDs(); len(all) > 0 {
		ids = rapid.SliceOfNDistinct(rapid.SampledFrom(all), 1, min(3, len(all)), rapid.ID).Draw(t, "ids")
	}
	at, value := place(), rapid.SampledFrom([]string{"7", "0.5", "true", `<a href="x">&`, "007", "Ж"}).Draw(t, "value")
	add := func(objects ...mapdoc.Object) mapdoc.State { with, _ := s.Add(objects...); return with }
	change := func(edit func(mapdoc.Object) mapdoc.Object) mapdoc.State { return s.Change(ids, edit) }
	switch rapid.IntRange(0, 10).Draw(t, "edit") {
	case 0:
		area := geom.R(at.X, at.Y, 3, 2)
		return add(mapdoc.Island(area), mapdoc.Circle("body", area), mapdoc.Point("spawn", at))
	case 1:
		return add(s.Bridge(at, place())...)
	case 2:
		return add(s.Mirrored(s.Copies(ids))...)
	case 3:
		return s.Remove(ids...)
	case 4:
		return s.With("title", value)
	case 5:
		return s.Resized(at.Round().Add(geom.V(8, 8)))
	case 6:
		return change(func(o mapdoc.Object) mapdoc.Object { return o.Moved(at) })
	case 7:
		return change(func(o mapdoc.Object) mapdoc.Object { return o.Turned(at, 15) })
	case 8:
		return change(func(o mapdoc.Object) mapdoc.Object { return o.Flipped(at.X) })
	case 9:
		return change(func(o mapdoc.Object) mapdoc.Object { return o.With("mass", value) })
	}
	return change(func(o mapdoc.Object) mapdoc.Object {
		if n := len(o.Handles()); n > 0 {
			return o.Reshaped(n-1, at)
		}
		return o
	})
}

func TestAnyRunOfEditsIsUndoneAndRedoneExactly(t *testing.T) {
	files := samples(t)
	rapid.Check(t, func(t *rapid.T) {
		file := rapid.SampledFrom(files).Draw(t, "file")
		doc := must(mapdoc.Open(file))(t)
		text := func() string { return doc.Write(doc.State()).Text }
		history, at := []string{file.Text}, 0
		for range rapid.IntRange(1, 12).Draw(t, "steps") {
			switch before := doc.State(); rapid.IntRange(0, 5).Draw(t, "step") {
			case 0:
				doc.Undo()
				at = max(at-1, 0)
			case 1:
				doc.Redo()
				at = min(at+1, len(history)-1)
			case 2:
				doc.Preview(randomEdit(t, before))
				doc.Cancel()
			default:
				if doc.Do(randomEdit(t, before)); !before.Equal(doc.State()) {
					history, at = append(history[:at+1], text()), at+1
				}
			}
			if text() != history[at] {
				t.Fatalf("at step %d the file is\n%s\nwant\n%s", at, text(), history[at])
			}
		}
		for ; at > 0; at-- {
			if doc.Undo(); text() != history[at-1] {
				t.Fatalf("undoing step %d gives\n%s\nwant\n%s", at, text(), history[at-1])
			}
		}
		if doc.CanUndo() {
			t.Fatal("there is more to undo than was done")
		}
	})
}

// words leaves out the spaces, which may change in a value that is itself JSON.
func words(p tiled.Properties) string { return strings.Join(strings.Fields(fmt.Sprint(p)), " ") }

// sameMap allows for the file's hundredths of a pixel and of a degree.
func sameMap(a, b mapdoc.State) error {
	if a.Size != b.Size || words(a.Properties) != words(b.Properties) || !slices.Equal(a.IDs(), b.IDs()) {
		return fmt.Errorf("%v %v %v is not %v %v %v", a.Size, a.Properties, a.IDs(), b.Size, b.Properties, b.IDs())
	}
	for i, o := range a.Objects {
		p := b.Objects[i]
		near := slices.EqualFunc(o.Outline(), p.Outline(), func(v, w geom.Vec) bool { return v.Sub(w).Len() < 0.03 })
		if !near || o.Class != p.Class || o.Shape != p.Shape || words(o.Properties) != words(p.Properties) {
			return fmt.Errorf("%+v is not %+v", o, p)
		}
	}
	return nil
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	files := samples(t)
	rapid.Check(t, func(t *rapid.T) {
		doc := must(mapdoc.Open(rapid.SampledFrom(files).Draw(t, "file")))(t)
		for range rapid.IntRange(0, 8).Draw(t, "steps") {
			doc.Do(randomEdit(t, doc.State()))
		}
		for _, file := range []assets.MapFile{doc.Write(doc.State()), doc.WriteAlone(doc.State())} {
			if err := sameMap(must(mapdoc.Open(file))(t).State(), doc.State()); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestWhatTheEditorDoesNotUnderstandIsKept(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		kept []string
	}{
		"a.tmx": {"<map width='2' height='2' tilewidth='8' tileheight='8' mood='calm'>\r\n<!-- a note -->" +
			`<tileset firstgid="1" source="rock.tsx"/>` +
			`<layer name="Paint" width="2" height="2"><data encoding="csv">` +
			"\n1,0,\n0,2\n</data></layer>" +
			`<objectgroup><object id="1" name="floor" width="8" height="8"><properties>` +
			`<property name="note" value="a&#10;b"/></properties></object><object id="2" gid="1"/>` +
			`<object id="3"><text>Hi &amp; bye</text></object></objectgroup><future x="1"/></map>`,
			[]string{`mood="calm"`, "<!-- a note -->", `source="rock.tsx"`, "\n1,0,\n0,2\n", `name="floor"`, `a&#xA;b`,
				`gid="1"`, "Hi &amp; bye", `<future x="1"/>`}},
		"a.tmj": {`{"width":2,"height":2,"tilewidth":8,"tileheight":8,"big":12345678901234567890,"layers":[` +
			`{"type":"tilelayer","width":2,"height":2,"data":[1,0,0,2147483650]},{"type":"objectgroup","objects":[` +
			`{"id":1,"name":"floor","width":8,"height":8,"properties":[{"name":"note","value":{"a":true}}]},` +
			`{"id":2,"gid":1},{"id":3,"text":{"text":"Hi & bye"}}]}],"tilesets":[{"firstgid":1,"source":"rock.tsj"}]}`,
			[]string{"12345678901234567890", "[1,0,0,2147483650", `"floor"`, `"a": true`, `"gid": 1`,
				"Hi & bye", "rock.tsj"}},
	} {
		doc := must(mapdoc.Open(assets.MapFile{Name: name, Text: c.text}))(t)
		s := doc.State()
		if !slices.Equal(s.IDs(), []mapdoc.ID{1}) || !doc.HasTiles {
			t.Errorf("%s: the editor takes the objects %v, and tiles %v", name, s.IDs(), doc.HasTiles)
		}
		s = s.Change(s.IDs(), func(o mapdoc.Object) mapdoc.Object { return o.Moved(geom.V(1, 0)).With("belt", "2") })
		s, added := s.Add(mapdoc.Point("spawn", geom.V(1, 1)))
		if added[0] != 4 {
			t.Errorf("%s: a new object has the ID %d, want 4", name, added[0])
		}
		for _, want := range c.kept {
			if text := doc.Write(s).Text; !strings.Contains(text, want) {
				t.Errorf("%s has lost %q:\n%s", name, want, text)
			}
		}
	}
}

func TestObjectsWithoutIDsKeepTheirOrder(t *testing.T) {
	doc := must(mapdoc.Open(assets.MapFile{Name: "a.tmx", Text: `<map width="9" height="9" tilewidth="1" tileheight="1">
		<objectgroup><object id="5" x="3"/><object x="1"/><object id="5" x="4"/>
		<object x="2"/></objectgroup></map>`}))(t)
	for i, o := range doc.State().Objects {
		if int(o.ID) != i+1 || int(o.At.X) != i+1 {
			t.Errorf("object %d is %+v", i, o)
		}
	}
	if n := len(must(mapdoc.Open(doc.Write(doc.State().Remove(3))))(t).State().Objects); n != 3 {
		t.Errorf("%d objects are left of 4, after one was removed", n)
	}
}

func TestAMirrorImageIsOne(t *testing.T) {
	s := must(mapdoc.Open(mapdoc.Blank("a.tmx", "")))(t).State()
	mover := mapdoc.Box("mover", geom.R(2, 3, 4, 1)).Turned(geom.V(3, 3), 30).With("dx", "6").With("dy", "2")
	s, _ = s.Add(mover, mapdoc.Island(geom.R(1, 9, 7, 3)), mapdoc.Box("solid", geom.R(20, 1, 8, 1)))
	s, twins := s.Add(s.Mirrored(s.Copies(s.IDs()))...)
	if len(twins) != 2 {
		t.Fatalf("%d twins, want none for what is on the centre line", len(twins))
	}
	for i, id := range twins {
		for _, p := range s.Objects[i].Outline() {
			mirrors := func(q geom.Vec) bool { return math.Hypot(s.Size.X-p.X-q.X, p.Y-q.Y) < 1e-9 }
			if !slices.ContainsFunc(s.Object(id).Outline(), mirrors) {
				t.Errorf("the %s's corner %v has no image", s.Object(id).Class, p)
			}
		}
	}
	got, want := s.Object(twins[0]).Properties, tiled.Properties{"dx": "-6", "dy": "2"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the mover's twin has %v, want %v", got, want)
	}
}

func TestStartersAndBridgesOfAnyLengthHaveNoProblems(t *testing.T) {
	lib := must(assets.Load())(t)
	for _, name := range []string{"a.tmx", "a.tmj"} {
		doc := must(mapdoc.Open(mapdoc.Starter(name, "A")))(t)
		for _, to := range []geom.Vec{{X: 2, Y: 9}, {X: 9, Y: 9}, {X: 20, Y: 4}, {X: 47, Y: 2}} {
			s, _ := doc.State().Add(doc.State().Bridge(geom.V(2, 9), to)...)
			if problems := lib.ReadDraft(doc.Write(s)).Check(func() {}); len(problems) > 0 {
				t.Errorf("%s, a bridge to %v: %v", name, to, problems)
			}
		}
	}
}
