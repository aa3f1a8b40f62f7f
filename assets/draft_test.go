package assets_test

import (
	"path/filepath"
	"slices"
	"testing"

	"ringout/assets"
	"ringout/assets/frozen"
)

func TestADraftWithTilesIsPackedWithItsPictures(t *testing.T) {
	text := tmx(useBlocks + sketch(`class="solid"`, "###"))
	dir := filepath.Join(painted("").onDisk(t), "maps")
	draft := frozen.Library().ReadDraft(assets.MapFile{Name: "mine.tmx", Text: text, Dir: dir})
	if needs := draft.Needs(); !slices.Equal(needs, []string{"its pictures"}) || draft.MissesFiles() {
		t.Fatalf("it needs %q, and has the problems %v", needs, draft.Problems)
	}
	pack, err := draft.Pack()
	if err != nil {
		t.Fatal(err)
	}
	friend, err := overFrozen(t, assets.Pack(pack.Name, pack.Zipped))
	if err != nil {
		t.Fatal(err)
	}
	if got := friend.Map("mine").Painting; assets.Fingerprint(got) != assets.Fingerprint(draft.Map.Painting) {
		t.Errorf("the friend has %d other tiles, and the warnings %v", len(got.Tiles), friend.Warnings)
	}
}
