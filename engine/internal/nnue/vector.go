package nnue

// Sum sets dst to src, plus some of the rows and minus others. The two may be the same. The assembly
// does not check that the rows exist.
func Sum(dst, src *Row, rows []Row, added, removed []uint16) {
	if vectorised {
		sumVector(dst, src, &rows[0], added, removed)
	} else {
		sumPlain(dst, src, rows, added, removed)
	}
}

// weigh clips and squares two accumulators, and returns their sum by a head's weights.
func weigh(own, theirs *Row, head *[2]Row) int32 {
	if vectorised {
		return weighVector(own, theirs, head)
	}
	return weighPlain(own, &head[0]) + weighPlain(theirs, &head[1])
}

func sumPlain(dst, src *Row, rows []Row, added, removed []uint16) {
	// Most moves add one row and remove one, which a single pass can do.
	for ; len(added) > 0 && len(removed) > 0; added, removed, src = added[1:], removed[1:], dst {
		plus, minus := &rows[added[0]], &rows[removed[0]]
		for i := 0; i < Width; i += 4 {
			dst[i] = src[i] + plus[i] - minus[i]
			dst[i+1] = src[i+1] + plus[i+1] - minus[i+1]
			dst[i+2] = src[i+2] + plus[i+2] - minus[i+2]
			dst[i+3] = src[i+3] + plus[i+3] - minus[i+3]
		}
	}
	*dst = *src
	for _, row := range added {
		for i, weight := range &rows[row] {
			dst[i] += weight
		}
	}
	for _, row := range removed {
		for i, weight := range &rows[row] {
			dst[i] -= weight
		}
	}
}

func weighPlain(sums, weights *Row) (total int32) {
	for i, sum := range sums {
		clipped := min(max(int32(sum), 0), InputScale)
		total += clipped * clipped * int32(weights[i])
	}
	return total
}
