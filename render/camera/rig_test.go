package camera_test

import (
	"testing"

	"ringout/render/camera"
	"ringout/render/geom"
)

func TestTurningAPhoneReframesAtOnce(t *testing.T) {
	goal := camera.Goal{Area: geom.R(0, 0, 40, 18), Out: 0.3, In: 1.4}
	upright, sideways := geom.R(0, 0, 390, 844), geom.R(0, 0, 844, 390)
	var turned, fresh camera.Rig
	turned.Update(goal, upright, 0.016)
	turned.Update(goal, sideways, 0.016)
	if fresh.Update(goal, sideways, 0.016); turned.Area() != fresh.Area() {
		t.Errorf("it shows %v, want %v", turned.Area(), fresh.Area())
	}
}
