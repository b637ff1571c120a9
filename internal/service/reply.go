package service

import (
	"bytes"
	"encoding/json"
	"io"
)

// A Reply takes an operation's result, or one part of it after another.
type Reply func(mediaType string, part []byte)

// An object is a JSON object that needs no type of its own.
type object = map[string]any

func (w Reply) encode(mediaType string, value any) error {
	text, err := json.Marshal(value)
	if err == nil {
		w(mediaType, append(text, '\n'))
	}
	return err
}

func (w Reply) json(value any) error { return w.encode("application/json", value) }

// file sends what is written only once it is whole, so that an error can still take its place.
func (w Reply) file(mediaType string, write func(io.Writer) error) error {
	var file bytes.Buffer
	err := write(&file)
	if err == nil {
		w(mediaType, file.Bytes())
	}
	return err
}
