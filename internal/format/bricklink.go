package format

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/puzzle"
)

var startsAsXML = lazy.Regexp(`^\s*<[?!A-Za-z]`)

// brickLinkTags gives the column that each tag of an ITEM stands for.
var brickLinkTags = map[string]string{
	"ITEMTYPE": "item type", "ITEMID": "part", "COLOR": "color", "QTY": "stock", "MINQTY": "wanted",
	"EXTRA": "spare", "ALTERNATE": "alternate", "COUNTERPART": "counterpart",
}

type brickLinkItem struct {
	Tags []struct {
		XMLName xml.Name
		Text    string `xml:",chardata"`
	} `xml:",any"`
}

// readBrickLink reads an inventory, whose lots have a QTY, or a wanted list, whose lots have a MINQTY.
func (l *priceList) readBrickLink(text []byte) error {
	l.isInventory, l.market, l.colorColumn = true, lego.BrickLink, "color"
	decoder := xml.NewDecoder(bytes.NewReader(bytes.ToValidUTF8(text, []byte("?"))))
	// What is read is in ASCII, whatever encoding is declared, and remarks may have a bare "&".
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	decoder.Strict = false
	for inside := false; ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return nil
		}
		line, _ := decoder.InputPos()
		start, isStart := token.(xml.StartElement)
		switch name := strings.ToUpper(start.Name.Local); {
		case !isStart:
		case name == "INVENTORY":
			inside = true
		case !inside:
			return &puzzle.Error{Line: line, Message: fmt.Sprintf("this XML starts with <%.40s>, and a BrickLink list starts with <INVENTORY>", start.Name.Local),
				Suggestion: "export it as BrickLink XML, or as CSV"}
		case name == "ITEM":
			var item brickLinkItem
			if err = decoder.DecodeElement(&item, &start); err == nil {
				err = l.addItem(item, line)
			}
		default:
			l.told.add("tags passed over", fmt.Sprintf("%.40s", name))
			err = decoder.Skip()
		}
		if _, isUsers := errors.AsType[*puzzle.Error](err); isUsers {
			return atLine(line, err)
		} else if err != nil {
			return &puzzle.Error{Line: line, Message: fmt.Sprintf("this is not valid XML: %v", err)}
		}
	}
}

func (l *priceList) addItem(item brickLinkItem, line int) error {
	row := namedRow{line, map[string]string{}}
	for _, tag := range item.Tags {
		name := strings.ToUpper(tag.XMLName.Local)
		column, known := brickLinkTags[name]
		if _, twice := row.fields[column]; twice {
			return &puzzle.Error{Message: fmt.Sprintf("the item has two %s tags", name), Suggestion: "remove one"}
		} else if known {
			row.fields[column] = cleanField(tag.Text)
		} else {
			l.told.add("tags passed over", fmt.Sprintf("%.40s", name))
		}
	}
	if row.fields["stock"] != "" && row.fields["wanted"] != "" {
		l.told.add("tags passed over", "MINQTY beside QTY")
	}
	// A wanted list may leave the quantity or the colour open. BrickLink writes those as -1 and 0.
	row.fields["color"] = cmp.Or(row.fields["color"], "0")
	row.fields["stock"] = cmp.Or(row.fields["stock"], row.fields["wanted"], "-1")
	if row.fields["stock"] == "-1" {
		row.fields["stock"] = "1"
		l.told.add("no quantity is given, so one is counted", fmt.Sprintf("line %d", line))
	}
	err := l.add(row)
	if useless, ok := errors.AsType[passedOver](err); ok {
		l.told.add(useless.kind, useless.item)
		return nil
	}
	return err
}
