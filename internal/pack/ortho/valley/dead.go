package valley

import (
	"bytes"
	"encoding/binary"
)

// deadStates remembers states from which the board cannot be filled, each with what was left to spend.
// It keeps them whole, so no clash of hashes can lose a layout. When it is full it starts afresh,
// and larger if it may.
type deadStates struct {
	slots   []uint64 // a hash's upper half, and where its record starts
	records []byte
	room    int // the most bytes for both
}

const (
	firstSlots   = 1 << 10
	bytesPerSlot = 48 // itself, and its share of the records
	maxRoom      = 1 << 28
	lowerHalf    = 1<<32 - 1
)

// has reports whether a state is dead with so much to spend. Its key is only made if the hash is there.
func (d *deadStates) has(hash uint64, spend int64, key func() []byte) bool {
	if d.slots == nil {
		return false
	}
	slot := d.slots[hash&uint64(len(d.slots)-1)]
	if slot == 0 || (slot^hash)>>32 != 0 {
		return false
	}
	record := d.records[slot&lowerHalf:]
	dead, n := binary.Uvarint(record)
	return spend <= int64(dead) && bytes.HasPrefix(record[n:], key())
}

// add records a state. No key may be the start of another.
func (d *deadStates) add(hash uint64, spend int64, key []byte) {
	if len(d.records)+len(key)+binary.MaxVarintLen64 > cap(d.records) {
		if slots := max(4*len(d.slots), firstSlots); d.slots == nil || slots*bytesPerSlot <= min(d.room, maxRoom) {
			d.slots, d.records = make([]uint64, slots), make([]byte, 1, slots*(bytesPerSlot-8))
		} else {
			clear(d.slots)
			d.records = d.records[:1]
		}
	}
	d.slots[hash&uint64(len(d.slots)-1)] = hash&^lowerHalf | uint64(len(d.records))
	d.records = append(binary.AppendUvarint(d.records, uint64(spend)), key...)
}
