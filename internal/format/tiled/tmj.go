package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
)

type tmjParser struct {
	*Map
	decoder *json.Decoder
	depth   int
}

func (m *Map) parseTMJ() error {
	p := tmjParser{Map: m, decoder: json.NewDecoder(bytes.NewReader(m.text))}
	m.head = p.next() + len("{")
	err := p.members(p.mapMember)
	if err == nil && len(bytes.Trim(m.text[p.offset():], space)) > 0 {
		err = errors.New("there is more after its end")
	} else if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return m.faultAt(p.offset(), "cannot read the map: %.200v", err)
	}
	return nil
}

func (p *tmjParser) offset() int { return int(p.decoder.InputOffset()) }

// next returns where the next value starts.
func (p *tmjParser) next() int {
	return len(p.text) - len(bytes.TrimLeft(p.text[p.offset():], ",:"+space))
}

// each reads an array or an object, and calls visit to read each thing in it.
func (p *tmjParser) each(open json.Delim, visit func() error) error {
	if p.depth++; p.depth > 2*maxDepth { // a group is an object and an array
		return errTooDeep
	}
	token, err := p.decoder.Token()
	if err == nil && token != open {
		return fmt.Errorf("%q was expected", open)
	}
	for err == nil && p.decoder.More() {
		err = visit()
	}
	if p.depth--; err == nil {
		_, err = p.decoder.Token()
	}
	return err
}

func (p *tmjParser) members(visit func(key string) error) error {
	return p.each('{', func() error {
		token, err := p.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		return visit(key)
	})
}

// value reads the value of a member, or skips it if into is nil.
func (p *tmjParser) value(key string, into any) error {
	if into == nil {
		into = new(json.RawMessage)
	}
	err := p.decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q cannot hold this %.40s", key, wrong.Value)
	}
	return err
}

func (p *tmjParser) mapMember(key string) error {
	if c := map[string]*counter{"nextlayerid": &p.nextLayer, "nextobjectid": &p.nextObject}[key]; c != nil {
		var next uint32
		c.from = p.next()
		err := p.value(key, &next)
		c.to, c.next = p.offset(), max(c.next, int64(next))
		return err
	}
	switch key {
	case "layers":
		return p.group(nil)
	case "tilesets":
		if p.atList() { // some generators write null
			return p.each('[', p.tileset)
		}
	}
	return p.value(key, map[string]any{"orientation": &p.orientation, "tilewidth": &p.tileWidth, "tileheight": &p.tileHeight}[key])
}

func (p *tmjParser) tileset() error {
	var t tileset
	var offset struct{ X, Y float64 }
	into := map[string]any{"firstgid": &t.firstID, "name": &t.name, "source": &t.source, "tilewidth": &t.tileWidth, "tileheight": &t.tileHeight, "tileoffset": &offset}
	err := p.members(func(key string) error {
		if key == "tiles" && p.atList() { // an object, before Tiled 1.2
			return p.each('[', func() error { return p.tile(&t) })
		}
		return p.value(key, into[key])
	})
	t.shifted = offset.X != 0 || offset.Y != 0
	return cmp.Or(err, p.addTileset(t))
}

func (p *tmjParser) tile(t *tileset) error {
	var tile struct {
		ID          uint32
		ObjectGroup struct{ Objects []struct{} }
	}
	err := p.value("tiles", &tile)
	if len(tile.ObjectGroup.Objects) > 0 {
		t.shaped = append(t.shaped, tile.ID)
	}
	return err
}

func (p *tmjParser) atList() bool { return bytes.HasPrefix(p.text[p.next():], []byte("[")) }

func (p *tmjParser) group(group *layer) error {
	return p.each('[', func() error {
		l, err := p.newLayer(group, p.next())
		if err != nil {
			return err
		}
		err = p.members(func(key string) error { return p.layerMember(key, l) })
		l.to = p.offset()
		p.nextLayer.pass(l.id)
		return err
	})
}

func (p *tmjParser) layerMember(key string, l *layer) (err error) {
	switch key {
	case "id":
		return p.value(key, &l.id)
	case "name":
		return p.value(key, &l.name)
	case "encoding":
		return p.value(key, &l.encoding)
	case "compression":
		return p.value(key, &l.compression)
	case "layers":
		return p.group(l)
	case "type":
		var kind string
		err = p.value(key, &kind)
		l.isTiles, l.isGroup = kind == "tilelayer", kind == "group"
	case "visible":
		var visible any // some generators write a number
		err = p.value(key, &visible)
		l.hidden = visible == false || visible == 0.0
	case "chunks":
		return p.each('[', func() error {
			if err := p.countChunk(); err != nil {
				return err
			}
			l.chunks = append(l.chunks, chunk{})
			return p.members(func(key string) error { return p.chunkMember(key, &l.chunks[len(l.chunks)-1]) })
		})
	case "objects":
		var objects []struct{ ID uint32 }
		err = p.value(key, &objects)
		for _, o := range objects {
			p.nextObject.pass(o.ID)
			l.objects = append(l.objects, o.ID)
		}
	case "properties":
		return p.properties(l)
	default:
		if !slices.Contains(shiftKeys, key) {
			return p.chunkMember(key, &l.whole)
		}
		var value float64
		err = p.value(key, &value)
		l.shift = append(l.shift, setting{key, value})
	}
	return err
}

func (p *tmjParser) properties(l *layer) error {
	if !p.atList() { // an object, before Tiled 1.2
		return p.value("properties", nil)
	}
	return p.each('[', func() error {
		var property struct{ Name, Value json.RawMessage }
		err := p.value("properties", &property)
		l.isOurs = l.isOurs || string(property.Name) == strconv.Quote(markerName) && string(property.Value) == strconv.Quote(markerValue)
		return err
	})
}

func (p *tmjParser) chunkMember(key string, c *chunk) error {
	if key != "data" {
		return p.value(key, map[string]any{"x": &c.x, "y": &c.y, "width": &c.width, "height": &c.height}[key])
	}
	if from := p.next(); p.atList() {
		if err := p.value(key, nil); err != nil {
			return err
		}
		c.data = p.text[from+1 : p.offset()-1]
		return nil
	}
	var encoded string
	err := p.value(key, &encoded)
	c.data = []byte(encoded)
	return err
}

func member(s setting) string {
	value, _ := json.Marshal(s.value) // a string or a finite number
	return fmt.Sprintf("%q:%s,", s.key, value)
}

func (w *writer) tmjLayer(settings []setting, objects []object) {
	w.printf("{")
	for _, s := range settings {
		w.line(1, "%s", member(s))
	}
	w.line(1, `"type":"objectgroup", "draworder":"topdown", "opacity":1, "visible":true, "x":0, "y":0,`)
	w.line(1, `"properties":[{"name":%q, "type":"string", "value":%q}],`, markerName, markerValue)
	w.line(1, `"objects":[`)
	for i, o := range objects {
		if i > 0 {
			w.printf(",")
		}
		w.line(2, `{"id":%d, %s "type":"", "x":%d, "y":%d, "width":%d, "height":%d, "rotation":0, "visible":true`, o.id, member(setting{"name", o.name}), o.X, o.Y, o.Width, o.Height)
		if o.corners != nil {
			w.printf(`, %q:[`, o.form)
			w.points(`{"x":%d, "y":%d}`, ", ", o.corners)
			w.printf("]")
		}
		w.printf("}")
	}
	w.printf("]")
	w.line(0, "}")
}
