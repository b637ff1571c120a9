// Package rank picks out the lowest of many things without sorting them.
package rank

import "container/heap"

// Nth returns the value that sorting would put at index n. It reorders the values so that none before
// that index is higher. It is Hoare's quickselect: a quicksort of only the part that holds n.
func Nth(values []float64, n int) float64 {
	for low, high := 0, len(values)-1; low < high; {
		pivot, i, j := values[n], low, high
		for i <= j {
			for values[i] < pivot {
				i++
			}
			for values[j] > pivot {
				j--
			}
			if i <= j {
				values[i], values[j] = values[j], values[i]
				i, j = i+1, j-1
			}
		}
		if j < n {
			low = i
		}
		if n < i {
			high = j
		}
	}
	return values[n]
}

// A Queue is a priority queue: the item with the lowest turn comes out first. Its zero value is empty.
type Queue[T any] struct{ entries entries[T] }

// Len returns the number of items.
func (q *Queue[T]) Len() int { return len(q.entries) }

// Push adds an item.
func (q *Queue[T]) Push(item T, turn float64) {
	q.entries = append(q.entries, entry[T]{item, turn})
	heap.Fix(&q.entries, len(q.entries)-1)
}

// Pop removes the item whose turn it is.
func (q *Queue[T]) Pop() T {
	item := q.entries[0].item
	heap.Pop(&q.entries)
	return item
}

type entry[T any] struct {
	item T
	turn float64
}

// entries is a heap whose items never pass through an interface, which would allocate.
type entries[T any] []entry[T]

func (h entries[T]) Len() int           { return len(h) }
func (h entries[T]) Less(i, j int) bool { return h[i].turn < h[j].turn }
func (h entries[T]) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *entries[T]) Push(any)          { panic("Queue.Push appends") }

func (h *entries[T]) Pop() any {
	last := len(*h) - 1
	(*h)[last], *h = entry[T]{}, (*h)[:last]
	return nil
}
