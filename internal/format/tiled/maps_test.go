package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// sample is an L of 3x2 tiles, with every flag among them, and an empty tile that is flipped.
var sample = []uint32{1, 0x80000000, 0, 0x80000002, 0x50000001, 0x20000002}

func pack(compression string, tiles []uint32) string {
	var packed bytes.Buffer
	var w io.Writer = &packed
	switch compression {
	case "gzip":
		w = gzip.NewWriter(w)
	case "zlib":
		w = zlib.NewWriter(w)
	case "zstd":
		w, _ = zstd.NewWriter(w)
	}
	binary.Write(w, binary.LittleEndian, tiles)
	if c, ok := w.(io.Closer); ok {
		c.Close()
	}
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func tmx(layers string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>
<!-- nextlayerid="1" -->
<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="8" infinite="0" nextlayerid='7' nextobjectid = "20">
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="8"><tile id="0"/><tile id="1"/></tileset>
 ` + layers + "\n</map>\n"
}

func tmj(layers string) string {
	return `{"type":"map", "orientation":"orthogonal", "width":3, "height":2, "tilewidth":16, "tileheight":8, "infinite":false,
 "tilesets":[{"firstgid":1, "name":"t", "tilewidth":16, "tileheight":8, "tiles":[{"id":0}, {"id":1}]}],
 "nextlayerid":7, "layers":[
  ` + layers + `], "nextobjectid" : 20}`
}

func tmxLayer(name, data string) string {
	return `<layer id="1" name="` + name + `" width="3" height="2">` + data + `</layer>`
}

const csvData = `<data encoding="csv">1,0,0,2,1,2</data>`

// A testMap has the sample with its corner at x and y, in a layer with an offset in a group.
type testMap struct {
	text string
	x, y int
}

// testMaps returns the sample in every format and encoding, on finite and infinite maps.
func testMaps() map[string]testMap {
	maps := map[string]testMap{}
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(sample), "[]"), " ", ",\n")
	add := func(name, how, data string, inTMX bool) {
		wrap := func(data string) string {
			if inTMX {
				return tmx(`<group id="2" name="G" offsetx="5">
  <layer id="1" name="a&lt;&quot;b" width="3" height="2" offsety="-2.5"><data ` + how + `>` + data + "</data></layer>\n </group>")
			}
			return tmj(`{"id":2, "name":"G", "type":"group", "offsetx":5, "layers":[
   {` + data + how + `, "id":1, "name":"a<\"b", "type":"tilelayer", "width":3, "height":2, "offsety":-2.5}]}`)
		}
		chunk := `"chunks":[{"x":-16, "y":-32, "width":3, "height":2, ` + data + `}]`
		if inTMX {
			chunk = `<chunk x="-16" y="-32" width="3" height="2">` + data + `</chunk>`
		}
		maps[name] = testMap{text: wrap(data)}
		maps["infinite "+name] = testMap{strings.NewReplacer(`infinite="0"`, `infinite="1"`, "false", "true").Replace(wrap(chunk)), -16, -32}
	}
	add("csv.tmx", `encoding="csv"`, list, true)
	add("plain.tmx", "", `<tile gid="1"/> <tile/> <tile gid="0"/> <tile gid="2147483650"/><tile gid="1"/><tile gid="2"/>`, true)
	add("csv.tmj", "", `"data":[`+list+`]`, false)
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		data := pack(compression, sample)
		add(compression+"64.tmx", `encoding="base64" compression="`+compression+`"`, "\n   "+data+"\n  ", true)
		add(compression+"64.tmj", `, "encoding":"base64", "compression":"`+compression+`"`, `"data":"`+strings.ReplaceAll(data, "/", `\/`)+`"`, false)
	}
	return maps
}
