package service

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/convert"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/puzzle"
)

// A draft is a puzzle as text and as a model, or as much of that as its fault allows.
type draft struct {
	Text   *string       `json:"text,omitzero"`
	Format string        `json:"format"`
	Puzzle *puzzleModel  `json:"puzzle,omitzero"`
	Facts  *facts        `json:"facts,omitzero"`
	Fault  *puzzle.Error `json:"fault,omitzero"`
	// Faults are those of a table, each with its field as the key.
	Faults []*puzzle.Error `json:"faults,omitempty"`
	Notes  []string        `json:"notes,omitempty"`
	// Remedies are how to read the file otherwise than the notes say was assumed.
	Remedies []*puzzle.Remedy `json:"remedies,omitempty"`

	lists bool // the client takes a list of parts as a table
}

func (d *draft) note(text string) { d.Notes = append(d.Notes, text) }

// sendDraft completes a draft with what was read. If it has no text, it gets the puzzle in TOML.
func (w Reply) sendDraft(d draft, p *puzzle.Puzzle, unread error) error {
	if _, refused := errors.AsType[*refusal](unread); refused {
		return unread
	}
	if unread != nil {
		d.Fault = FaultOf(unread)
		return w.json(d)
	}
	if err := checkSize(p); err != nil {
		return err
	}
	passed, err := inlay.Validate(p)
	if err != nil {
		return err
	}
	if d.lists {
		d.Puzzle = asTable(passed)
	}
	if d.Puzzle != nil {
		d.Facts = factsOfRules(passed)
	} else {
		d.Puzzle, d.Facts = modelOf(p, passed.Lattice), factsOf(passed)
	}
	if d.Text == nil {
		var text strings.Builder
		if err := convert.Write(&text, p, d.Format); err != nil {
			return w.sendDraft(draft{Format: d.Format}, nil, err)
		}
		d.Text = new(text.String())
	}
	return w.json(d)
}

func readFile(_ context.Context, r Request, w Reply) error {
	body := r.Body
	if err := checkImage(body); err != nil {
		return err
	}
	lists, err := r.flag("lists")
	if err != nil {
		return err
	}
	if lists {
		if isList, err := w.openList(r); isList {
			return err
		}
		if isCards, err := w.openCards(r); isCards {
			return err
		}
	}
	d := draft{Format: "toml", lists: lists}
	name, job := r.Options["name"], r.Options["job"]
	solid, err := r.flag("solid")
	if err != nil {
		return err
	}
	lenient, err := r.flag("lenient")
	if err != nil {
		return err
	}
	opts := format.Options{
		Format: r.Options["format"], Goal: puzzle.Goal(r.Options["goal"]), Sides: r.Options["sides"], Lenient: lenient,
		Empty: r.Options["empty"], Solid: solid, Layer: r.Options["layer"], TileIDs: r.Options["tile-ids"], Problem: r.Options["problem"],
		Turn: puzzle.Turn(r.Options["turn"]), Border: r.Options["border"],
		Warn: d.note,
		Assumed: func(note *puzzle.Error) {
			d.Notes, d.Remedies = append(d.Notes, note.Error()), append(d.Remedies, note.Remedy)
		},
	}
	kind, unknown := format.Detect(name, opts.Format)
	if kind == "dlx" || kind == "toml" && opts.Goal == "" && opts.Turn == "" && opts.Sides+opts.Empty+opts.Border == "" && !solid {
		text, _ := format.Text(bytes.NewReader(body)) // any error comes again when the puzzle is read
		d.Text, d.Format = new(string(text)), kind
	}
	mayBeBitmap := opts.Format == "" && slices.Contains([]string{".txt", ".csv", ".tsv"}, strings.ToLower(path.Ext(name)))
	if job == coverJob && (mayBeBitmap || opts.Format == "" && unknown != nil) {
		opts.Catalog = new(puzzle.Catalog)
	}
	p, err := readPuzzle(body, name, opts)
	if mayBeBitmap && job == "" && (err != nil || kind == "tiles") {
		p, err = d.reconsider(body, name, opts, p, err)
		if isGuess := err == nil && jobOf(p) == matchJob && len(d.Notes) > 0; isGuess {
			d.offerBitmap(body, name)
		}
		if lists {
			d.offerTable(body)
			d.offerCards(body)
		}
	}
	return w.sendDraft(d, p, err)
}

// reconsider is for a text that may be a list of tiles or a bitmap, given what came of reading it as a list.
func (d *draft) reconsider(body []byte, name string, opts format.Options, list *puzzle.Puzzle, listFault error) (*puzzle.Puzzle, error) {
	text, _ := format.Text(bytes.NewReader(body)) // any error comes again when the puzzle is read
	if listFault == nil && !format.MistakesHalves(list, text) {
		return list, nil
	}
	isListLike, mayBePicture := format.ResemblesTileList(text)
	if isListLike {
		lenient := opts
		lenient.Format, lenient.Lenient, d.Notes = "tiles", true, nil
		mended, err := readPuzzle(body, name, lenient)
		switch {
		case err == nil && !mayBePicture:
			return mended, nil
		case listFault == nil:
			d.Notes = []string{"Labels fit if they are equal. As halves of pictures they have a fault: " + err.Error()}
			return list, nil
		case err != nil:
			listFault = err
		default:
			isListLike = false // a flawless bitmap, and only a doubtful list
		}
	}
	listNotes := d.Notes
	opts.Catalog, d.Notes = new(puzzle.Catalog), nil
	bitmap, notBitmap := readPuzzle(body, name, opts)
	_, refused := errors.AsType[*refusal](notBitmap)
	switch {
	case !isListLike || refused:
		return bitmap, notBitmap
	case notBitmap == nil:
		opts.Warn("This was read as a bitmap. As a list of tiles it has a fault: " + listFault.Error())
		return bitmap, nil
	}
	d.Notes = listNotes
	return nil, listFault
}

// offerBitmap adds the remedy of reading a text as a bitmap, if it makes one.
func (d *draft) offerBitmap(body []byte, name string) {
	if _, err := readPuzzle(body, name, format.Options{Format: "bitmap"}); err == nil {
		d.Remedies = append(d.Remedies, words.Set("format", "bitmap"))
	}
}

func writePuzzle(_ context.Context, r Request, w Reply) error {
	var request struct {
		Puzzle puzzleModel `json:"puzzle"`
	}
	if err := r.decode(&request); err != nil {
		return err
	}
	if request.Puzzle.Job == partsJob {
		return w.sendTable(draft{Format: "toml"}, &request.Puzzle)
	}
	p, err := request.Puzzle.puzzle()
	if err != nil {
		return err
	}
	d := draft{Format: "toml"}
	text, err := format.Sketch(p)
	if text != nil {
		d.Text = new(string(text))
	}
	if err != nil {
		return w.sendDraft(d, nil, err)
	}
	passed, err := inlay.Validate(p)
	if err != nil {
		return err
	}
	d.Facts = factsOf(passed)
	return w.json(d)
}

// A source is the text of a draft, as the page sends it back.
type source struct {
	Text   string `json:"text"`
	Format string `json:"format"`
}

func (s source) read() (*puzzle.Puzzle, error) {
	p, err := readPuzzle([]byte(s.Text), "", format.Options{Format: cmp.Or(s.Format, "toml")})
	if err != nil {
		return nil, err
	}
	return p, checkSize(p)
}

// passed reads the puzzle with its defaults spelt out.
func (s source) passed() (*puzzle.Puzzle, error) {
	p, err := s.read()
	if err != nil {
		return nil, err
	}
	return inlay.Validate(p)
}
