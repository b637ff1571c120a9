package tiled

import (
	"strings"
	"testing"
)

func TestNotes(t *testing.T) {
	const (
		kinds   = "the tiles with the ids 1-2 are all taken as one solid kind"
		passed  = `read the layer "G/Walls", and passed over "G/Doors", "Sky"`
		hidden  = `the layer "G/Walls" is hidden, and is read all the same`
		shifted = `the layer "G/Walls" has an offset of [8, -2.5] pixels and parallax, which only a layer that is added to the map keeps`
		shaped  = "the tiles with the id 2 have collision shapes of their own, and are taken as whole cells"
		misfit  = `the tiles of "trees" have a size or an offset of their own, and are taken as cells of 16x8 pixels`
		outside = `the tiles of "far.tsx" are taken as whole cells, since tileset files are not opened for their collision shapes`
	)
	plain := tmxLayer("Walls", `<data encoding="csv">1,0,0,1,1,1</data>`)
	mixed := tmxLayer("Walls", csvData)
	for name, c := range map[string]struct {
		text, ids string
		want      []string
	}{
		"nothing to say":  {text: tmx(plain)},
		"an earlier run":  {text: annotate(t, tmx(plain))},
		"several kinds":   {text: tmx(mixed), want: []string{kinds}},
		"kinds by choice": {text: tmx(mixed), ids: "1-2"},
		"a kind left out": {text: tmx(mixed), ids: "1", want: []string{"passed over the tiles with the id 2"}},
		"oblique": {text: strings.Replace(tmx(plain), "orthogonal", "oblique", 1),
			want: []string{"the map is oblique, and is read as its rows and columns of tiles, with no slant"}},
		"layers in TMX": {text: tmx(`<group name="G" visible="0" offsetx="5" parallaxy="0.5">` + strings.Replace(plain, " id=", ` offsetx="3" offsety="-2.5" id=`, 1) +
			`<objectgroup name="Doors"/></group><imagelayer name="Sky"/>`), want: []string{passed, hidden, shifted}},
		"layers in TMJ": {text: tmj(`{"type":"group", "name":"G", "visible":false, "offsetx":5, "parallaxy":0.5, "layers":[
			{"type":"tilelayer", "name":"Walls", "visible":true, "offsetx":3, "offsety":-2.5, "width":1, "height":1, "data":[1]},
			{"type":"objectgroup", "name":"Doors"}]}, {"type":"imagelayer", "name":"Sky"}`), want: []string{passed, hidden, shifted}},
		"tilesets in TMX": {ids: "1-30", want: []string{shaped, misfit, outside}, text: `<map orientation="orthogonal" tilewidth="16" tileheight="8">
			<tileset firstgid="1" tilewidth="16" tileheight="8"><tile id="0"><objectgroup/></tile>
			 <tile id="1"><objectgroup><object id="1"/></objectgroup></tile><tile id="2"><objectgroup><object id="1"/></objectgroup></tile></tileset>
			<tileset firstgid="10" name="trees" tilewidth="16" tileheight="8"><tileoffset x="0" y="4"/></tileset>
			<tileset firstgid="20" source="far.tsx"/><tileset firstgid="30" source="unused.tsx"/>` +
			tmxLayer("Walls", `<data encoding="csv">1,2,10,29,0,0</data>`) + `</map>`},
		"tilesets in TMJ": {ids: "1-30", want: []string{shaped, misfit, outside}, text: `{"orientation":"orthogonal", "tilewidth":16, "tileheight":8, "tilesets":[
			{"firstgid":1, "tiles":[{"id":0, "objectgroup":{"objects":[]}}, {"id":1, "objectgroup":{"objects":[{"id":1}]}}]},
			{"firstgid":10, "name":"trees", "tilewidth":16, "tileheight":32, "tiles":{"0":{}}}, {"firstgid":20, "source":"far.tsx"}],
			"layers":[{"type":"tilelayer", "width":4, "height":1, "data":[1,2,10,29]}]}`},
	} {
		l, err := read(c.text, "", c.ids)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, want := strings.Join(l.Notes(), "\n"), strings.Join(c.want, "\n"); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestEachOfManyLayersIsNamed(t *testing.T) {
	const layers = 100
	text := tmx(tmxLayer("Walls", csvData) + strings.Repeat(`<imagelayer name="Sky"/>`, layers))
	if note := mustRead(t, text).Notes()[0]; strings.Count(note, `"Sky"`) != layers {
		t.Error(note)
	}
}
