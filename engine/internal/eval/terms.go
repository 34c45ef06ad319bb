package eval

import "github.com/backrank/backrank/engine/internal/board"

// Ranks count from a player's own side, and files from the nearer edge.
const (
	edgeFiles = board.MaxFiles / 2
	// movers counts the kinds from knight to queen, and victims those from pawn to queen.
	movers  = int(board.Queen-board.Knight) + 1
	victims = movers + 1
	// A piece with fewer safe moves than this is cramped.
	crampedBelow = 5
	// Larger numbers of pieces around a king count as this many.
	mostAttackers = 5
)

// Material.
var (
	tempo          = define("tempo", 1)
	material       = define("material", victims)
	wideMaterial   = define("material-on-ten-files", victims)
	perOwnPawn     = define("material-per-own-pawn", movers)
	bishopPair     = define("bishop-pair", 1)
	openAdjustment = define("open-adjustment", 1)
)

// Pieces.
var (
	pieceRank      = define("piece-rank", movers*board.Ranks)
	pieceFile      = define("piece-file", movers*edgeFiles)
	mobility       = define("mobility", movers)
	forwardReach   = define("reach-into-enemy-half", movers)
	cramped        = define("cramped", movers*crampedBelow)
	fromOwnKing    = define("distance-from-own-king", movers)
	fromEnemyKing  = define("distance-from-enemy-king", movers)
	outpost        = define("outpost", 2)
	nearOutpost    = define("knight-near-outpost", 1)
	longDiagonal   = define("bishop-on-long-diagonal", 1)
	trappedRook    = define("rook-trapped-by-king", 2)
	behindPawn     = define("minor-behind-pawn", 1)
	bishopPawns    = define("pawns-on-bishop-colour", 2)
	corneredBishop = define("cornered-bishop", 2)
	openFile       = define("open-file", 2)
	space          = define("space", 1)
)

// Pawns.
var (
	pawnSquare      = define("pawn-square", (board.Ranks-2)*edgeFiles)
	doubled         = define("doubled", 1)
	isolated        = define("isolated", 2)
	backward        = define("backward", 2)
	supported       = define("supported", board.Ranks-2)
	phalanx         = define("phalanx", board.Ranks-2)
	candidate       = define("candidate", board.Ranks-2)
	passed          = define("passed", board.Ranks-2)
	passedFile      = define("passed-file", 1)
	passedOwnKing   = define("passed-own-king-distance", board.Ranks-2)
	passedEnemyKing = define("passed-enemy-king-distance", board.Ranks-2)
	passedBlocked   = define("passed-blocked", board.Ranks-2)
	passedCanStep   = define("passed-can-step", board.Ranks-2)
	passedCanRun    = define("passed-can-run", board.Ranks-2)
	unstoppable     = define("unstoppable", 1)
)

// Kings.
var (
	kingRank        = define("king-rank", board.Ranks)
	kingFile        = define("king-file", edgeFiles)
	kingToPawns     = define("king-distance-from-pawns", 2)
	shelter         = define("shelter", 2*shelterRanks)
	storm           = define("storm", 2*shelterRanks)
	castlingRights  = define("castling-rights", 2)
	castlingBlocked = define("castling-blockers", 1)
	kingExposure    = define("king-exposure", 1)
	zoneAttacks     = define("king-zone-attacks", movers)
	zonePressure    = define("king-zone-pressure", 2*(mostAttackers+1))
	zoneHoles       = define("king-zone-holes", mostAttackers+1)
	safeCheck       = define("safe-check", movers)
	unsafeCheck     = define("unsafe-check", 1)
	kingDanger      = define("king-danger", 2)
	flankAttacks    = define("king-flank-attacks", 1)
	flankDefence    = define("king-flank-defence", 1)
)

// Threats.
var (
	pawnThreat  = define("threat-by-pawn", victims)
	minorThreat = define("threat-by-minor", victims)
	rookThreat  = define("threat-by-rook", victims)
	kingThreat  = define("threat-by-king", 1)
	hanging     = define("hanging", 2)
	pushThreat  = define("threat-by-pawn-push", 1)
	queenThreat = define("threat-to-attack-queen", 2)
	restricted  = define("restricted-squares", 1)
)

func mover(k board.Kind) int  { return int(k - board.Knight) }
func victim(k board.Kind) int { return int(k - board.Pawn) }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
