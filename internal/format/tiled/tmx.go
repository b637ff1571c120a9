package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/model/gate"
)

type tmxParser struct {
	*Map
	decoder *xml.Decoder
	depth   int
}

// An element is a start tag and its place in the text.
type element struct {
	xml.StartElement
	span
}

func (m *Map) parseTMX() error {
	if err := gate.Attributes(m.text); err != nil {
		return err
	}
	p := tmxParser{Map: m, decoder: xml.NewDecoder(bytes.NewReader(m.text))}
	// The text is UTF-8 by now, whatever it declares.
	p.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	err := p.content(nil, p.root)
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(syntax.Msg)
	}
	if err != io.EOF {
		return m.faultAt(p.offset(), "cannot read the map: %.200v", err)
	}
	return nil
}

func (p *tmxParser) offset() int { return int(p.decoder.InputOffset()) }

// content reads to the end of the open element. It adds the element's text to text, unless that is
// nil, and calls visit to read each child.
func (p *tmxParser) content(text *[]byte, visit func(element) error) error {
	if p.depth++; p.depth > maxDepth {
		return errTooDeep
	}
	for {
		from := p.offset()
		token, err := p.decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			err = visit(element{token, span{from, p.offset()}})
		case xml.CharData:
			if text != nil {
				*text = append(*text, token...)
			}
		case xml.EndElement:
			p.depth--
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (p *tmxParser) skip(element) error { return p.content(nil, p.skip) }

func (e element) get(key string) string {
	for _, a := range e.Attr {
		if a.Name == (xml.Name{Local: key}) {
			return a.Value
		}
	}
	return ""
}

// whole reads an attribute that is 0 by default.
func whole[N int32 | uint32 | int64](e element, key string, into *N) error {
	n, err := strconv.ParseInt(cmp.Or(strings.TrimSpace(e.get(key)), "0"), 10, 33)
	if *into = N(n); err != nil || int64(*into) != n {
		return fmt.Errorf("%s=%.40q is not a whole number in range", key, e.get(key))
	}
	return nil
}

var attribute = lazy.Regexp(`([^\s=]+)\s*=\s*("[^"]*"|'[^']*')`)

func (p *tmxParser) counter(e element, key string, c *counter) error {
	tag := p.text[e.from:e.to]
	for _, at := range attribute().FindAllSubmatchIndex(tag, -1) {
		if string(tag[at[2]:at[3]]) == key {
			c.span = span{e.from + at[4] + 1, e.from + at[5] - 1}
		}
	}
	return whole(e, key, &c.next)
}

func (p *tmxParser) root(e element) error {
	if e.Name != (xml.Name{Local: "map"}) || p.head != 0 {
		return fmt.Errorf("it should be one <map>, and has <%.40s>", e.Name.Local)
	}
	p.head, p.orientation = e.from+len("<map"), e.get("orientation")
	return cmp.Or(whole(e, "tilewidth", &p.tileWidth), whole(e, "tileheight", &p.tileHeight),
		p.counter(e, "nextlayerid", &p.nextLayer), p.counter(e, "nextobjectid", &p.nextObject),
		p.content(nil, func(e element) error {
			if e.Name.Local == "tileset" {
				return p.tileset(e)
			}
			return p.layer(e, nil)
		}))
}

func (p *tmxParser) tileset(e element) error {
	t := tileset{name: e.get("name"), source: e.get("source")}
	err := cmp.Or(whole(e, "firstgid", &t.firstID), whole(e, "tilewidth", &t.tileWidth), whole(e, "tileheight", &t.tileHeight),
		p.content(nil, func(child element) error {
			switch child.Name.Local {
			case "tile":
				return p.tile(child, &t)
			case "tileoffset":
				t.shifted = cmp.Or(child.get("x"), "0") != "0" || cmp.Or(child.get("y"), "0") != "0"
			}
			return p.skip(child)
		}))
	return cmp.Or(err, p.addTileset(t))
}

// tile reads a tile of a tileset, whose collision shapes are the objects in its object group.
func (p *tmxParser) tile(e element, t *tileset) error {
	var id uint32
	shaped := false
	err := cmp.Or(whole(e, "id", &id), p.content(nil, func(element) error {
		return p.content(nil, func(part element) error {
			shaped = shaped || part.Name.Local == "object"
			return p.skip(part)
		})
	}))
	if shaped {
		t.shaped = append(t.shaped, id)
	}
	return err
}

// layer reads a child of the map or of a group, if it is a layer.
func (p *tmxParser) layer(e element, group *layer) error {
	if !slices.Contains([]string{"layer", "objectgroup", "imagelayer", "group"}, e.Name.Local) {
		return p.skip(e)
	}
	l, err := p.newLayer(group, e.from)
	if err != nil {
		return err
	}
	l.name, l.hidden = e.get("name"), e.get("visible") == "0"
	l.isTiles, l.isGroup = e.Name.Local == "layer", e.Name.Local == "group"
	if err := whole(e, "id", &l.id); err != nil {
		return err
	}
	p.nextLayer.pass(l.id)
	if l.isTiles || l.isGroup {
		if err := cmp.Or(e.place(&l.whole), e.shift(l)); err != nil {
			return err
		}
	}
	err = p.content(nil, func(child element) error { return p.part(child, l) })
	l.to = p.offset()
	return err
}

func (e element) place(c *chunk) error {
	return cmp.Or(whole(e, "x", &c.x), whole(e, "y", &c.y), whole(e, "width", &c.width), whole(e, "height", &c.height))
}

func (e element) shift(l *layer) error {
	for _, key := range shiftKeys {
		if text := e.get(key); text != "" {
			value, err := strconv.ParseFloat(text, 64)
			if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
				return fmt.Errorf("%s=%.40q is not a number", key, text)
			}
			l.shift = append(l.shift, setting{key, value})
		}
	}
	return nil
}

// part reads a child of a layer.
func (p *tmxParser) part(e element, l *layer) error {
	switch e.Name.Local {
	case "data":
		l.encoding, l.compression = e.get("encoding"), e.get("compression")
		return p.tiles(l, &l.whole)
	case "properties":
		return p.content(nil, func(property element) error {
			l.isOurs = l.isOurs || property.get("name") == markerName && property.get("value") == markerValue
			return p.skip(property)
		})
	case "object":
		var id uint32
		if err := whole(e, "id", &id); err != nil {
			return err
		}
		p.nextObject.pass(id)
		l.objects = append(l.objects, id)
	}
	return p.layer(e, l)
}

func (p *tmxParser) tiles(l *layer, into *chunk) error {
	return p.content(&into.data, func(e element) error {
		switch e.Name.Local {
		case "tile":
			into.data = append(append(into.data, cmp.Or(e.get("gid"), "0")...), ',')
		case "chunk":
			var c chunk
			if err := cmp.Or(e.place(&c), p.countChunk()); err != nil {
				return err
			}
			err := p.tiles(l, &c)
			l.chunks = append(l.chunks, c)
			return err
		}
		return p.skip(e)
	})
}

func attributes(settings ...setting) string {
	var text strings.Builder
	for _, s := range settings {
		text.WriteString(" " + s.key + `="`)
		_ = xml.EscapeText(&text, fmt.Append(nil, s.value)) // a Builder never fails
		text.WriteString(`"`)
	}
	return text.String()
}

func (w *writer) tmxLayer(settings []setting, objects []object) {
	w.printf("<objectgroup%s>", attributes(settings...))
	w.line(1, "<properties>")
	w.line(2, "<property%s/>", attributes(setting{"name", markerName}, setting{"value", markerValue}))
	w.line(1, "</properties>")
	for _, o := range objects {
		if o.corners == nil {
			w.line(1, `<object id="%d" x="%d" y="%d" width="%d" height="%d"/>`, o.id, o.X, o.Y, o.Width, o.Height)
			continue
		}
		w.line(1, `<object id="%d"%s x="%d" y="%d">`, o.id, attributes(setting{"name", o.name}), o.X, o.Y)
		w.line(2, `<%s points="`, o.form)
		w.points("%d,%d", " ", o.corners)
		w.printf(`"/>`)
		w.line(1, "</object>")
	}
	w.line(0, "</objectgroup>")
}
