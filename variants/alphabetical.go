package variants

import "strings"

// alphabet is the piece letters in the order that alphabetical numbering sorts them.
const alphabet = "ABCKNQR"

// A hand is the pieces still to be set down, from the a-file, on a rank. Counting the ways to
// finish from a hand turns a number into a rank and back without listing any other rank.
type hand struct {
	pieces [len(alphabet)]int
	// kingBetweenRooks makes rook, king, rook come in that order.
	kingBetweenRooks bool
}

const (
	kingIndex = 3
	rookIndex = 6
)

func handOf(army string, kingBetweenRooks bool) hand {
	h := hand{kingBetweenRooks: kingBetweenRooks}
	for _, letter := range army {
		h.pieces[strings.IndexRune(alphabet, letter)]++
	}
	return h
}

// take sets down one piece, if the hand has it and the order of king and rooks allows.
func (h hand) take(piece int) (hand, bool) {
	kingIsNext := h.pieces[kingIndex] == 1 && h.pieces[rookIndex] == 1
	outOfOrder := piece == kingIndex && !kingIsNext || piece == rookIndex && kingIsNext
	if h.pieces[piece] == 0 || h.kingBetweenRooks && outOfOrder {
		return h, false
	}
	h.pieces[piece]--
	return h, true
}

// arrangements counts the ways to set down the whole hand.
func (h hand) arrangements() int {
	if h.kingBetweenRooks {
		// With their order fixed, king and rooks count as pieces of one kind.
		h.pieces[rookIndex] += h.pieces[kingIndex]
		h.pieces[kingIndex] = 0
	}
	ways, placed := 1, 0
	for _, count := range h.pieces {
		for same := 1; same <= count; same++ {
			placed++
			ways = ways * placed / same
		}
	}
	return ways
}

// rank returns the arrangement that has number others before it.
func (h hand) rank(number int) string {
	for piece := range alphabet {
		rest, ok := h.take(piece)
		if !ok {
			continue
		}
		ways := rest.arrangements()
		if number < ways {
			return alphabet[piece:piece+1] + rest.rank(number)
		}
		number -= ways
	}
	return ""
}

// number counts the arrangements that come before this one.
func (h hand) number(rank string) int {
	number := 0
	for _, letter := range rank {
		placed := strings.IndexRune(alphabet, letter)
		for earlier := range placed {
			if rest, ok := h.take(earlier); ok {
				number += rest.arrangements()
			}
		}
		h, _ = h.take(placed)
	}
	return number
}

// each visits every arrangement in order, after the letters already set down.
func (h hand) each(placed []byte, visit func(rank []byte)) {
	if h.pieces == [len(alphabet)]int{} {
		visit(placed)
	}
	for piece := range alphabet {
		if rest, ok := h.take(piece); ok {
			rest.each(append(placed, alphabet[piece]), visit)
		}
	}
}

// alphabetical numbers every arrangement of an army in alphabetical order.
func alphabetical(army string, kingBetween bool) numbering {
	h := handOf(army, kingBetween)
	var rules []rankRule
	if kingBetween {
		rules = append(rules, kingBetweenRooks)
	}
	return numbering{
		count: h.arrangements(),
		start: func(number int) Start { return Start{White: h.rank(number)} },
		number: func(rank string) (int, error) {
			if err := checkRank(rank, army, rules...); err != nil {
				return 0, err
			}
			return h.number(rank), nil
		},
	}
}
