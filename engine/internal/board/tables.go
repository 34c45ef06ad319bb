package board

func init() {
	for s := range Square(Squares) {
		singles[s] = filesOnRank(1<<s.File(), s.Rank())
	}
	for rank := range Ranks {
		for file := range MaxFiles {
			fillSquare(SquareAt(file, rank))
		}
	}
	fillSlides()
}

// A step is a move of so many files and ranks.
type step struct{ files, ranks int }

func (d step) from(s Square) (Square, bool) {
	file, rank := s.File()+d.files, s.Rank()+d.ranks
	return SquareAt(file, rank), file >= 0 && file < MaxFiles && rank >= 0 && rank < Ranks
}

func (d step) back() step { return step{-d.files, -d.ranks} }

func reached(s Square, steps ...step) Set {
	var set Set
	for _, d := range steps {
		if to, ok := d.from(s); ok {
			set = set.Or(SetOf(to))
		}
	}
	return set
}

func fillSquare(s Square) {
	for _, d := range []step{{1, 2}, {2, 1}, {2, -1}, {1, -2}} {
		knightJumps[s] = knightJumps[s].Or(reached(s, d, d.back()))
	}
	pawnTakes[White][s] = reached(s, step{-1, 1}, step{1, 1})
	pawnTakes[Black][s] = reached(s, step{-1, -1}, step{1, -1})

	line := func(d step) Set {
		kingSteps[s] = kingSteps[s].Or(reached(s, d, d.back()))
		return walk(s, d).Or(walk(s, d.back()))
	}
	rays[s] = lines{rank: line(step{1, 0}), file: line(step{0, 1}), rising: line(step{1, 1}), falling: line(step{1, -1})}
}

// walk returns the ray from s, and notes what lies between s and each square of it.
func walk(s Square, d step) Set {
	var ray Set
	for to, ok := d.from(s); ok; to, ok = d.from(to) {
		between[s][to] = ray
		ray = ray.Or(SetOf(to))
	}
	return ray
}

func fillSlides() {
	for file := range MaxFiles {
		for inner := range slidesAcross[file] {
			slidesAcross[file][inner] = reachAlong(file, inner<<1, MaxFiles) * everyRank
		}
	}
	for rank := range Ranks {
		for inner := range slidesUp[rank] {
			reach := reachAlong(rank, inner<<1, Ranks)
			for to := range Ranks {
				slidesUp[rank][inner] = slidesUp[rank][inner].Or(filesOnRank(uint16(reach>>to&1), to))
			}
		}
	}
}

// reachAlong slides both ways along a line of that length, with a bit for each place on it.
func reachAlong(from, occupied, length int) uint64 {
	var reach uint64
	for _, direction := range []int{-1, 1} {
		for to := from + direction; to >= 0 && to < length; to += direction {
			reach |= 1 << to
			if occupied>>to&1 == 1 {
				break
			}
		}
	}
	return reach
}
