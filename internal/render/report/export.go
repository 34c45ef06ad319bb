package report

import (
	"github.com/backrank/backrank/internal/club/trf"
	"github.com/backrank/backrank/internal/store"
)

// Export returns what a name stands for: trf, pgn, or a table as CSV. The notes tell of anything left out.
func (r Report) Export(name string, games *store.Store) (data []byte, notes []error, err error) {
	switch name {
	case "trf":
		return []byte(trf.Write(r.Event)), nil, nil
	case "pgn":
		return games.EventGames(r.Event)
	}
	r.Decimal = true
	t, err := r.Table(name)
	if err != nil {
		return nil, nil, err
	}
	return []byte(t.CSV()), nil, nil
}
