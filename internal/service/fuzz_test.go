package service

import (
	"image"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/bmp"
)

// stored returns a file that a release wrote.
func stored(t testing.TB, name string) string {
	text, err := os.ReadFile("../../testdata/v1/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// fuzzOperations checks that no request, however malformed, is blamed on Inlay. Each seed is an address and a body.
func fuzzOperations(f *testing.F, seeds [][2]string) {
	for _, seed := range seeds {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, address, body string) {
		_, query, _ := strings.Cut(address, "?")
		if _, err := url.ParseQuery(query); err != nil {
			return
		}
		c := client{t, New(Options{Time: 20 * time.Millisecond, Memory: 64 << 20})}
		if _, err := c.do(address, body, fileOf("a", []byte(body))); err != nil && CauseOf(err) == Bug {
			t.Fatal(err)
		}
	})
}

func FuzzOperationsOnLists(f *testing.F) {
	const table = `{"board":["96","48"],"unit":"in","spacing":"1/8","rows":[{"name":"Side","sides":["23 1/2","12"],"count":"2","fixed":true}]}`
	fuzzOperations(f, [][2]string{
		{"cards?lattice=triangle&corners=true&turn=flip", "0 1 2\n0 2 3\n0 3 1"},
		{"read?lists=true&name=a.csv", "name;Länge (cm);width;qty\nTop;23,5;12;2"},
		{"read?format=tiles&lenient=true&job=match", "id,n,e,s,w\n1,star/head,sun,star/tail,?"},
		{"catalog?turn=none", "Part,Color,Quantity\n3024,4,2\n2420,15,1"},
		{"table", `{"table":` + table + `,"lines":"Top\t2' 6\"\t12\t1"}`},
		{"write", `{"puzzle":{"job":"parts","gaps":true,"turn":"rotate","table":` + table + `}}`},
		{"write", `{"puzzle":{"job":"pack","lattice":"sphere","wrap":"x","board":{"width":2,"height":2,"depth":1,"colors":["#"],"marks":[1,1,0,1]},` +
			`"pieces":[{"plane":"hex","shape":{"width":3,"height":1,"depth":1,"colors":["#"],"marks":[1,0,1]}}]}}`},
		{"sets/{name}?name=trihexes&lattice=sphere", ""},
	})
}

func FuzzOperationsOnAnswers(f *testing.F) {
	request := func(name, more string) string {
		_, answer, _ := strings.Cut(stored(f, name+".json"), "\n")
		return `{"text":` + quoted(stored(f, name+".toml")) + more + `,"answer":` + answer + "}"
	}
	fuzzOperations(f, [][2]string{
		{"layout", request("sheet", "")},
		{"layout", request("smallest", "")},
		{"check", request("plates", `,"restock":true`)},
		{"export?format=csv", request("wide", "")},
		{"export?format=instructions.pdf&paper=letter", request("cage", "")},
		{"export?format=stl&cell=10&gap=0.2&bevel=0", request("prisms", "")},
		{"export?format=sheet.svg&cell=9", request("hexagons", "")},
		{"export?format=missing.csv", request("plates", "")},
		{"preflight?format=3mf&cell=5", request("rhombic", "")},
		{"search", request("cylinder", `,"verb":"challenges","count":2,"patience":1`)},
		{"search", request("cage", `,"verb":"list","apart":true,"compact":true`)},
		{"search", request("smallest", `,"verb":"smallest"`)},
		{"search", request("balls", `,"verb":"solve","random":true,"seed":1`)},
		{"booklet", `{"text":` + quoted(stored(f, "prisms.toml")) + "," + stored(f, "challenges.json")[1:]},
	})
}

func FuzzOperationsOnPictures(f *testing.F) {
	var file strings.Builder // a BMP, which has no checksum that a change would break
	_ = bmp.Encode(&file, &image.Gray{Pix: []byte("a picture of eight by four dots."), Stride: 8, Rect: image.Rect(0, 0, 8, 4)})
	picture := file.String()
	fuzzOperations(f, [][2]string{
		{"preview", picture},
		{"mosaic?size=4x3&colors=2&dither=true&crop=1,1,4,3&palette=Red,Blue", picture},
		{"pieces?tile=4", picture},
		{"pieces", picture},
		{"assemble?tile=4&size=2x1&turn=none&rotate=90", picture},
		{"recolor?size=4", `{"puzzle":{"catalog":{"parts":[{"width":1,"height":1,"stock":5,"color":"Red"}]}},"picture":` + quoted([]byte(picture)) + "}"},
	})
}
