package service

import (
	"bytes"
	"cmp"
	"context"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/schedule"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

// partsJob is a puzzle of rectangles or boxes that is edited as a table.
const partsJob = "parts"

// mostPainted is the largest board to fill with plain rectangles that is still edited cell by cell, since it may be given holes.
const mostPainted = 128 * 128

// asTable returns the model of a puzzle that has passed the gate, or nil if it is better drawn, or a table would lose a rule.
func asTable(p *puzzle.Puzzle) *puzzleModel {
	if !isTextOnly(p) && !(render.ToScale(p) && (p.Gaps || positions(p.Board) > mostPainted)) {
		return nil
	}
	table := format.TableOf(p)
	if table == nil || mostCopies(p) > maxPieces {
		return nil
	}
	m := &puzzleModel{Job: partsJob, Title: p.Title, Goal: p.Goal, Gaps: p.Gaps, Turn: puzzle.NoTurn, Table: table}
	if slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Turn != puzzle.NoTurn }) {
		m.Turn = puzzle.Rotate
	}
	return m
}

// sendTable sends the draft of a table, which may be half made.
func (w Reply) sendTable(d draft, m *puzzleModel) error {
	if m.Table == nil {
		return words.Errorf("a list of parts needs its table")
	}
	if err := checkPieces(len(m.Table.Rows)); err != nil {
		return err
	}
	p := &puzzle.Puzzle{Title: m.Title, Turn: m.Turn, Gaps: m.Gaps}
	if m.Goal != puzzle.Fit {
		p.Goal = m.Goal
	}
	reading, err := m.Table.Fill(p)
	if err != nil {
		return err
	}
	d.Notes, d.Faults = append(d.Notes, reading.Notes...), reading.Faults
	text, invalid := format.Sketch(p)
	if text != nil {
		d.Text = new(string(text))
	}
	if len(d.Faults) > 0 {
		d.Fault = FaultOf(d.Faults[0])
		return w.json(d)
	}
	passed, err := inlay.Validate(p)
	if err := cmp.Or(invalid, err); err != nil {
		return err
	}
	if mostCopies(p) > maxPieces {
		d.Fault = FaultOf(tooLarge("a layout may be", maxPieces, "parts"))
		return w.json(d)
	}
	d.Facts = factsOfRules(passed)
	d.Facts.Rows = reading.Rows
	return w.json(d)
}

// openList sends the draft of a file that is a cut list or an inventory, and reports whether it is either.
func (w Reply) openList(r Request) (isList bool, err error) {
	name, stated := r.Options["name"], r.Options["format"]
	if stated != "parts" && (stated != "" || r.Options["job"] != "" || !mayBeList(name)) {
		return false, nil
	}
	text, err := format.Text(bytes.NewReader(r.Body))
	if err != nil {
		return false, nil // the error comes again when the puzzle is read
	}
	d := draft{Format: "toml"}
	likely, surely := true, true
	if stated == "" {
		if format.IsInventory(text) {
			d.Fault = &puzzle.Error{Message: "this is a LEGO inventory", Suggestion: "give it as the catalogue of a picture", Remedy: words.Set("tiles")}
			return true, w.json(d)
		}
		likely, surely = format.HasPartsHeader(text)
	}
	if !likely {
		return false, nil
	}
	table := &format.PartTable{Board: []string{"", ""}}
	if err := table.Paste(text, d.note); err != nil && surely {
		return true, w.sendDraft(d, nil, err)
	} else if err != nil {
		return false, nil
	}
	title := words.Printed(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	d.Puzzle = &puzzleModel{Job: partsJob, Title: title, Turn: puzzle.Rotate, Gaps: true, Table: table}
	return true, w.sendTable(d, d.Puzzle)
}

func mayBeList(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".txt", ".xml"}, strings.ToLower(path.Ext(name)))
}

// offerTable adds the remedy of reading a file as a cut list, if it is a sound one but for its header.
func (d *draft) offerTable(body []byte) {
	text, _ := format.Text(bytes.NewReader(body)) // with an error there is no text, and no table
	table := format.PartTable{Board: []string{"", ""}, Smallest: true}
	if !bytes.ContainsAny(text, ",;\t") && !bytes.ContainsFunc(text, unicode.IsLetter) { // as most lists of tiles are
		return
	}
	if table.Paste(text, nil) != nil {
		return
	}
	if reading, err := table.Fill(new(puzzle.Puzzle)); err == nil && len(reading.Faults) == 0 {
		d.Remedies = append(d.Remedies, words.Set("format", "parts"))
	}
}

// extendTable adds the lines of a spreadsheet to a table.
func extendTable(_ context.Context, r Request, w Reply) error {
	var request struct {
		Table format.PartTable `json:"table"`
		Lines string           `json:"lines"`
	}
	if err := r.decode(&request); err != nil {
		return err
	}
	if err := checkPieces(len(request.Table.Rows) + strings.Count(strings.TrimSpace(request.Lines), "\n")); err != nil {
		return err
	}
	notes := []string{}
	if err := request.Table.Paste([]byte(request.Lines), func(note string) { notes = append(notes, note) }); err != nil {
		return err
	}
	return w.json(object{"table": request.Table, "notes": notes})
}

// A layoutModel is a schedule as the page draws it. Numbers are in the puzzle's steps, and words in its unit.
type layoutModel struct {
	Size      []int       `json:"size"`
	Sides     []string    `json:"sides"`
	Unit      string      `json:"unit"`
	Summary   string      `json:"summary"`
	Omissions string      `json:"omissions,omitzero"`
	Kinds     []kindModel `json:"kinds"`
	Parts     []laidPart  `json:"parts,omitempty"`
}

type kindModel struct {
	Name    string `json:"name"`
	Sides   string `json:"sides"`
	Color   string `json:"color,omitzero"`
	Laid    int    `json:"laid"`
	LeftOut int    `json:"left_out,omitzero"`
}

type laidPart struct {
	Kind     int    `json:"kind"`
	Box      []int  `json:"box"` // its corner, and then its size
	Position string `json:"position"`
	Turned   bool   `json:"turned,omitzero"`
}

// listLayout gives a puzzle of rectangles or boxes, with any answer, as a workshop would list it.
func listLayout(_ context.Context, r Request, w Reply) error {
	p, a, err := r.answered()
	if err != nil {
		return err
	}
	if why := model.WhyCells(p); why != "" {
		return words.Errorf("a layout is listed only for plain rectangles and boxes, and here %s", why)
	}
	if a != nil && len(a.Placements) > 0 {
		if err := inlay.Check(p, a); err != nil {
			return err
		}
		if a.Board != (puzzle.Size{}) {
			p = model.OnBoard(p, a.Board)
		}
	}
	if p, err = inlay.Validate(p); err != nil {
		return err
	}
	s, err := schedule.New(p, a)
	if err != nil {
		return err
	}
	axes := s.Axes()
	return w.json(layoutModel{
		Size: s.Size[:axes], Sides: each(s.Size[:axes], func(steps int) string { return format.TypedLength(steps, p.Unit) }),
		Unit: p.Unit.Name, Summary: s.Summary(), Omissions: s.Omissions(),
		Kinds: each(s.Kinds, func(k schedule.Kind) kindModel {
			return kindModel{k.Name, s.Sides(k.Size), k.Color, k.Laid, s.LeftOut(k)}
		}),
		Parts: each(s.Parts, func(part schedule.Part) laidPart {
			return laidPart{part.Kind, slices.Concat(part.At[:axes], part.Size[:axes]), strings.Join(each(part.At[:axes], p.Unit.Length), ", "), s.Turned(part)}
		}),
	})
}
