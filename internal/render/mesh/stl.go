package mesh

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
)

// WriteSTL writes a scene as binary STL, which has no names, colours or units.
func (s Scene) WriteSTL(w io.Writer) error {
	out, count := bufio.NewWriter(w), 0
	for _, part := range s.Parts {
		count += len(part.Copies) * len(part.Triangles)
	}
	var header [80]byte
	copy(header[:], "Inlay, in millimetres")
	out.Write(binary.LittleEndian.AppendUint32(header[:], uint32(count)))
	for _, part := range s.Parts {
		for _, way := range part.Copies {
			// Readers check a normal against the corners as they are stored.
			stored := part.mapped(func(v vector) vector {
				v = v.Plus(way)
				return vector{float64(float32(v[0])), float64(float32(v[1])), float64(float32(v[2]))}
			})
			for _, t := range stored.Triangles {
				record := out.AvailableBuffer()
				for _, v := range [...]vector{unit(stored.area(t)), stored.Vertices[t[0]], stored.Vertices[t[1]], stored.Vertices[t[2]]} {
					for _, coordinate := range v {
						record = binary.LittleEndian.AppendUint32(record, math.Float32bits(float32(coordinate)))
					}
				}
				out.Write(append(record, 0, 0))
			}
		}
	}
	return out.Flush()
}
