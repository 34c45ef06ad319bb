package atlas

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// An Order is a way to sort starts. The zero value is by number.
type Order string

// The orders.
const (
	ByNumber  Order = ""
	ByBalance Order = "balance"
	ByEdge    Order = "edge"
)

// Orders lists them all.
var Orders = []Order{ByNumber, ByBalance, ByEdge}

// String begins with the order's name.
func (o Order) String() string {
	return map[Order]string{ByNumber: "number", ByBalance: "balance: the most level first", ByEdge: "edge: the best for White first"}[o]
}

// A List is some starts of a variant, in some order. With only its Variant set, it is all of them by number.
type List struct {
	Variant *variants.Variant
	Order   Order
	Filter  string

	// numbers is nil for all by number, which may be close on a million.
	numbers []int
}

// NewList finds the starts that fit a filter, which may be empty or such words as "king b, loose". A list is
// never empty: that is an error.
func NewList(ctx context.Context, v *variants.Variant, order Order, filter string) (List, error) {
	l := List{Variant: v, Order: order, Filter: strings.TrimSpace(words.Clean(filter))}
	if order == ByNumber && l.Filter == "" {
		return l, nil
	}
	fits, err := parseFilter(v, filter)
	if order != ByNumber {
		err = cmp.Or(err, Check(v))
	}
	var numbers []int
	for i := 0; i < v.Count() && err == nil; i++ {
		if err = ctx.Err(); fits(l.At(i)) {
			numbers = append(numbers, v.First()+i)
		}
	}
	if err != nil {
		return l, err
	} else if len(numbers) == 0 {
		return l, fmt.Errorf("no start of %s fits %.60q", v.Title(), l.Filter)
	}
	if order != ByNumber {
		slices.SortStableFunc(numbers, func(a, b int) int { return cmp.Compare(order.key(sound(v.Start(a))), order.key(sound(v.Start(b)))) })
	}
	l.numbers = numbers
	return l, nil
}

func (o Order) key(start variants.Start) search.Score {
	score, _ := Evaluation(start)
	if o == ByBalance {
		return max(score, -score)
	}
	return -score
}

// Len counts the starts.
func (l List) Len() int { return cmp.Or(len(l.numbers), l.Variant.Count()) }

// At returns the start at an index.
func (l List) At(index int) variants.Start {
	if l.numbers == nil {
		return sound(l.Variant.Start(l.Variant.First() + index))
	}
	return sound(l.Variant.Start(l.numbers[index]))
}

// Index finds a start of the list's variant, or returns -1.
func (l List) Index(start variants.Start) int {
	if l.numbers == nil {
		return start.Number - l.Variant.First()
	}
	return slices.Index(l.numbers, start.Number)
}

// String says how many are listed, and which: "162 of 960 starts: castles".
func (l List) String() string {
	count := words.Count(l.Variant.Count(), "start")
	if l.Filter != "" {
		count = fmt.Sprintf("%s of %s: %s", words.Thousands(l.Len()), count, l.Filter)
	}
	if l.Order != ByNumber {
		count += ", by " + string(l.Order)
	}
	return count
}
