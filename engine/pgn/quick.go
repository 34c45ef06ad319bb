package pgn

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
)

// quickMove reads the plainest SAN, which is most of any file: e4, exd5, Nf3 and Nxf3. It is several
// times as quick as ParseMove, is tested to agree with it, and leaves everything else to it.
func quickMove(p *engine.Position, text string) (engine.Move, bool) {
	n := len(text)
	if n < 2 || n > 4 || n == 4 && text[1] != 'x' || !isFile(text[n-2]) || text[n-1] < '1' || text[n-1] > '8' {
		return 0, false
	}
	b, to := (*board.Board)(p), engine.SquareAt(int(text[n-2]-'a'), int(text[n-1]-'1'))
	switch first := text[0]; {
	case isFile(first) && (n == 2 || n == 4 && first != text[2]):
		return b.LoneMove(engine.Pawn, board.FileSet(int(first-'a')), to)
	case first <= 'Z' && engine.KindOf(first) > engine.Pawn:
		return b.LoneMove(engine.KindOf(first), b.All(), to)
	}
	return 0, false
}

func isFile(c byte) bool { return c >= 'a' && c < 'a'+board.MaxFiles }

// play is Position.Play in place, which saves two copies of the board for each move of a file.
func play(p *engine.Position, m engine.Move) { (*board.Board)(p).Play(m) }
