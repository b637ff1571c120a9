package exact

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"iter"

	"github.com/inlay/inlay/internal/search"
)

// A usesTally counts solutions by their uses. There may be millions, so unlike a map it has no pointers for the
// collector to follow, and keeps each count beside its key, where one read from memory brings both.
type usesTally struct {
	table   search.Table // of positions in records, in units of recordAlign
	records []byte       // each is a count, the length of the uses, and those
	size    int
}

const countBytes, headBytes, recordAlign = 8, 12, 16

var tallySeed = maphash.MakeSeed()

// add counts one more solution, and reports whether it is the first with its uses.
func (t *usesTally) add(uses []byte) (isNew bool) {
	if 2*t.size >= len(t.table) {
		t.table.Reset(t.size + 1)
		for at, known := range t.all() {
			*t.table.Slot(maphash.Bytes(tallySeed, known), func(int32) bool { return false }) = at + 1
		}
	}
	slot := t.table.Slot(maphash.Bytes(tallySeed, uses), func(at int32) bool { return bytes.Equal(t.usesAt(at), uses) })
	if isNew = *slot == 0; isNew {
		*slot, t.size = int32(len(t.records)/recordAlign)+1, t.size+1
		t.records = append(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint64(t.records, 0), uint32(len(uses))), uses...)
		t.records = append(t.records, make([]byte, recordSize(uses)-headBytes-len(uses))...)
	}
	binary.LittleEndian.PutUint64(t.record(*slot-1), t.countAt(*slot-1)+1)
	return isNew
}

func recordSize(uses []byte) int {
	return (headBytes + len(uses) + recordAlign - 1) / recordAlign * recordAlign
}

func (t *usesTally) record(at int32) []byte { return t.records[int(at)*recordAlign:] }

func (t *usesTally) countAt(at int32) uint64 { return binary.LittleEndian.Uint64(t.record(at)) }

func (t *usesTally) usesAt(at int32) []byte {
	record := t.record(at)
	return record[headBytes:][:binary.LittleEndian.Uint32(record[countBytes:])]
}

// all yields each record's position and uses.
func (t *usesTally) all() iter.Seq2[int32, []byte] {
	return func(yield func(int32, []byte) bool) {
		for at := int32(0); len(t.record(at)) > 0 && yield(at, t.usesAt(at)); {
			at += int32(recordSize(t.usesAt(at)) / recordAlign)
		}
	}
}
