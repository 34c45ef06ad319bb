package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/internal/words"
)

// ErrNewerGame means that a game was saved in a format that this version does not know.
var ErrNewerGame = errors.New("a newer version of Backrank saved it")

// maxGameFile is above the longest game that package pgn reads.
const maxGameFile = 40 << 20

// A gameText is a file's bytes, and the first game in them.
type gameText struct {
	data []byte
	game *pgn.Game
	// whole is set if the game is the only one, and was read without a warning.
	whole bool
	// several is set if there are more games after it.
	several bool
}

// readGameFile reads a file that should hold one game.
func readGameFile(path string) (gameText, error) {
	data, err := readBounded(path)
	if err != nil {
		return gameText{}, cannot("read", path, err)
	}
	return parseGameFile(path, data)
}

func readBounded(path string) ([]byte, error) { return readWithin(path, maxGameFile) }

func readWithin(path string, limit int64) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > limit:
		return nil, fmt.Errorf("it is larger than the limit of %d MB", limit>>20)
	}
	return robustio.ReadFile(path)
}

func parseGameFile(path string, data []byte) (gameText, error) {
	reader := pgn.NewReader(bytes.NewReader(data))
	g, err := reader.Read()
	var tags pgn.Tags
	if refusal, ok := errors.AsType[*pgn.Error](err); ok {
		tags = refusal.Tags
	} else if err == nil {
		tags = g.Tags
	}
	if newer := checkFormat(tags); newer != nil {
		return gameText{}, fmt.Errorf("%s is left as it is: %w", path, newer)
	}
	if err != nil {
		if errors.Is(err, io.EOF) {
			err = errors.New("it is empty")
		}
		return gameText{}, damagedFile(path, err)
	}

	ours, warnings := tags.Get(formatTag) != "", reader.Warnings()
	_, err = reader.Skip()
	last := errors.Is(err, io.EOF)
	switch {
	case ours && len(warnings) > 0:
		return gameText{}, damagedFile(path, warnings[0])
	case last && (ours || len(g.Main.Plies) == 0) && !hasResult(data, g.Result):
		return gameText{}, damagedFile(path, errors.New("it is cut short before its result"))
	}
	return gameText{data: data, game: g, whole: last && len(warnings)+len(reader.Warnings()) == 0, several: !last}, nil
}

// alone reports whether the file holds nothing but its game. Writing would drop a title, a line that begins
// with %, and whatever follows the result.
func (t gameText) alone() bool {
	body := strings.TrimSpace(textfile.Decode(t.data))
	return t.whole && body[0] == '[' && !strings.Contains(body, "\n%") && strings.HasSuffix(body, t.game.Result)
}

// hasResult looks first where a saved game has it, since a library holds thousands.
func hasResult(data []byte, result string) bool {
	return bytes.HasSuffix(bytes.TrimSpace(data), []byte(result)) || closingResult().MatchString(textfile.Decode(data))
}

var closingResult = words.Pattern(`\s(\*|1-0|0-1|1/2-1/2)(\s|$)`)

func damagedFile(path string, reason error) error {
	return fmt.Errorf("%s is damaged and is left as it is: %w", path, reason)
}
