package uci

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
)

// goOrder is a "go" command, read.
type goOrder struct {
	limits           search.Limits
	only             []engine.Move
	infinite, ponder bool
}

// milliseconds is at least a moment, as a zero limit would be none, and at most a year.
func milliseconds(n int64) time.Duration {
	const year = 365 * 24 * 3600 * 1000
	return max(time.Duration(min(max(n, 0), year))*time.Millisecond, time.Nanosecond)
}

func small(n int64) int { return int(min(max(n, 1), 1000)) }

var limitSetters = map[string]func(l *search.Limits, n int64){
	"wtime":    func(l *search.Limits, n int64) { l.Clocks[engine.White].Left = milliseconds(n) },
	"btime":    func(l *search.Limits, n int64) { l.Clocks[engine.Black].Left = milliseconds(n) },
	"winc":     func(l *search.Limits, n int64) { l.Clocks[engine.White].Increment = milliseconds(n) },
	"binc":     func(l *search.Limits, n int64) { l.Clocks[engine.Black].Increment = milliseconds(n) },
	"movetime": func(l *search.Limits, n int64) { l.MoveTime = milliseconds(n) },
	"depth":    func(l *search.Limits, n int64) { l.Depth = small(n) },
	"nodes":    func(l *search.Limits, n int64) { l.Nodes = max(n, 1) },
	// Reductions hide a mate for some plies beyond its length.
	"mate": func(l *search.Limits, n int64) { l.Depth = 4*small(n) + 8 },
	"movestogo": func(l *search.Limits, n int64) {
		if n > 0 {
			l.Clocks[engine.White].MovesToGo, l.Clocks[engine.Black].MovesToGo = small(n), small(n)
		}
	},
}

// readGo reads all that it can, and returns the first fault among the rest.
func readGo(p engine.Position, words []string) (order goOrder, fault error) {
	refuse := func(format, word string) {
		if fault == nil {
			fault = fmt.Errorf(format, shorten(word))
		}
	}
	listing := false
	for i := 0; i < len(words); i++ {
		word := strings.ToLower(words[i])
		switch set := limitSetters[word]; {
		case set != nil:
			n, err := strconv.ParseInt(first(words[i+1:]), 10, 64)
			if err != nil {
				refuse("%s needs a whole number", word)
				continue
			}
			set(&order.limits, n)
			i++
		case word == "infinite":
			order.infinite = true
		case word == "ponder":
			order.ponder = true
		case word == "searchmoves":
			listing = true
		case !listing:
			refuse("go has no parameter %q", word)
		default:
			if m, ok := readMove(p, word); ok {
				order.only = append(order.only, m)
			} else {
				refuse("%q is not a legal move to search", word)
			}
		}
	}
	return order, fault
}
