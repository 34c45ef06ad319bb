package variants

import (
	"slices"
	"strings"
	"sync"
)

const (
	firstCapablancaRank = "ABCNBNRKRQ"
	// gothicRank is Gothic Chess's start, from which every CRC rank keeps its distance.
	gothicRank = "RNBQCKABNR"
)

// CRC is Capablanca Random Chess.
var CRC = &Variant{
	name:  "crc",
	title: "Capablanca Random",
	summary: "Ten files, with an archbishop (bishop + knight) and a chancellor (rook + knight). Black mirrors " +
		"White, and every pawn starts protected. Castling lands king and rook on c and d, or on i and h.",
	army:       firstCapablancaRank,
	promotions: capablancaPromotions,
	castling:   castlingRule{names: longAndShort, lands: onFiles("cd", "ih")},
	starts: numbering{
		count: 12118,
		start: func(number int) Start { return Start{White: capablancaRanks()[number]} },
		number: func(rank string) (int, error) {
			if err := checkRank(rank, firstCapablancaRank, capablancaRules...); err != nil {
				return 0, err
			}
			number, _ := slices.BinarySearch(capablancaRanks(), rank)
			return number, nil
		},
	},
}

var capablancaRules = []rankRule{
	kingBetweenRooks, bishopsOnOppositeColors, bishopsApart, queenOppositeArchbishop, everyPawnProtected, unlikeGothic,
}

// capablancaRanks lists the ranks on first use: no formula counts the ones that protect every pawn.
var capablancaRanks = sync.OnceValue(func() []string {
	var ranks []string
	handOf(firstCapablancaRank, true).each(make([]byte, 0, len(firstCapablancaRank)), func(letters []byte) {
		if unprotectedPawn(letters) >= 0 {
			return // the commonest fault, found here without the cost of wording it
		}
		rank := string(letters)
		if !slices.ContainsFunc(capablancaRules, func(rule rankRule) bool { return rule(rank) != nil }) {
			ranks = append(ranks, rank)
		}
	})
	return ranks
})

func bishopsApart(rank string) error {
	if strings.Contains(rank, "BB") {
		return errBishopsTogether
	}
	return nil
}

func queenOppositeArchbishop(rank string) error {
	if dark := isDark(strings.IndexByte(rank, 'Q')); dark == isDark(strings.IndexByte(rank, 'A')) {
		return queenError{dark}
	}
	return nil
}

func everyPawnProtected(rank string) error {
	if file := unprotectedPawn([]byte(rank)); file >= 0 {
		return pawnError{file}
	}
	return nil
}

// pawnsGuarded has, for a piece on file 2, a bit for each file whose pawn it protects.
var pawnsGuarded = [...]uint{
	'K': 0b01110, 'Q': 0b01110, 'R': 0b00100, 'B': 0b01010, 'N': 0b10001, 'A': 0b11011, 'C': 0b10101,
}

// unprotectedPawn returns the first file whose pawn nothing protects, or -1.
func unprotectedPawn(rank []byte) int {
	var guarded uint
	for file, letter := range rank {
		guarded |= pawnsGuarded[letter] << file >> 2
	}
	for file := range rank {
		if guarded>>file&1 == 0 {
			return file
		}
	}
	return -1
}

func unlikeGothic(rank string) error {
	unlike := 0
	for file := range len(rank) {
		if rank[file] != gothicRank[file] {
			unlike++
		}
	}
	if unlike < 3 {
		return errLikeGothic
	}
	return nil
}
