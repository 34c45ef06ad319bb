package practice

import "fmt"

// Records of format 1 hold the answers on landing squares by pair of king and rook files. Those topics
// are kept as they are, and nothing is added to them.

// Pair is the topic of castling with the king and rook on those files, counted from 0.
func Pair(kingFile, rookFile int) Topic {
	return pairFamily.Topic(fmt.Sprintf("%c%c", 'a'+kingFile, 'a'+rookFile))
}

// eachPair yields the 42 pairs of files on which a Chess960 king and rook can start.
func eachPair(yield func(king, rook int) bool) {
	for king := 1; king <= 6; king++ {
		for rook := range 8 {
			if rook != king && !yield(king, rook) {
				return
			}
		}
	}
}

// FoldPairs counts the answers on each pair toward its shape. Doing so again changes nothing.
func (r *Record) FoldPairs() {
	for king, rook := range eachPair {
		if answers := r.Topics[Pair(king, rook)]; len(answers) > 0 {
			r.add(ShapeOf(king, rook), answers...)
		}
	}
}

// PairsMastered counts the pairs of files that are mastered, by their shape or on their own.
func (r Record) PairsMastered() (count int) {
	for king, rook := range eachPair {
		count += min(1, r.CountMastered([]Topic{ShapeOf(king, rook), Pair(king, rook)}))
	}
	return count
}
