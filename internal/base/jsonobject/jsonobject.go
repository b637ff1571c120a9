// Package jsonobject adds fields to an object that writes its own JSON.
package jsonobject

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// With returns the JSON of an object that has fields already, with one more at the end.
func With(object json.Marshaler, key string, value any) ([]byte, error) {
	text, err := object.MarshalJSON()
	if err != nil {
		return nil, err
	}
	field, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(bytes.TrimSuffix(text, []byte("}")), ",%q:%s}", key, field), nil
}
