package web

import (
	"bytes"
	"cmp"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/mosaic"
	"github.com/inlay/inlay/puzzle"
)

func readCatalog(w reply, r *http.Request) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	var notes []string
	c, err := inlay.ReadCatalogWith(bytes.NewReader(body), "", inlay.CatalogOptions{
		Turn: puzzle.Turn(r.URL.Query().Get("turn")),
		Warn: func(note string) { notes = append(notes, note) },
	})
	if err != nil {
		return err
	}
	result := object{"catalog": catalogOf(c)}
	if len(notes) > 0 {
		result["notes"] = notes
	}
	return w.json(result)
}

func readMosaic(w reply, r *http.Request) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	opts, err := mosaicOptions(r.URL.Query())
	if err != nil {
		return err
	}
	name := path.Base(cmp.Or(r.URL.Query().Get("name"), "mosaic"))
	p, notes, err := mosaic.Quantise(r.Context(), bytes.NewReader(body), name, opts)
	return w.sendDraft(draft{Format: "toml", Notes: notes}, p, err)
}

func mosaicOptions(query url.Values) (opts mosaic.Options, err error) {
	if size := strings.TrimSpace(query.Get("size")); size != "" {
		if opts.Width, opts.Height, err = format.ParseSize(size); err != nil {
			return opts, err
		}
		if _, notNumber := strconv.Atoi(size); notNumber == nil {
			opts.Height = 0 // one number is the longer side
		}
	}
	if opts.Colors, err = strconv.Atoi(cmp.Or(query.Get("colors"), "0")); err != nil || opts.Colors < 0 {
		return opts, words.Errorf("colors must be a whole number")
	}
	if opts.Dither, err = strconv.ParseBool(cmp.Or(query.Get("dither"), "false")); err != nil {
		return opts, words.Errorf("dither must be true or false")
	}
	return opts, nil
}
