package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/dutch"
	"github.com/backrank/backrank/internal/render/report"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

func clubReportCommands() []*cobra.Command {
	pairings := withRound(tableCommand("pairings", "Print a round's boards"))
	pairings.Flags().Bool("by-name", false, "list the players by name, each with their board")
	standings := tableCommand("standings", "Print the standings, with their tie-breaks")
	check := onReport("check EVENT", "Pair each round again from those before it, and fail if one differs", checkRounds)
	for _, cmd := range []*cobra.Command{pairings, standings, check} {
		jsonFlag(cmd)
	}
	why := withRound(onReport("why EVENT PLAYER", "Say why a player has their opponent and colour, or the bye", func(cmd *cobra.Command, r report.Report, args []string) error {
		said, err := r.Why(cmd.Context(), args[0], flagText(cmd, "not"))
		return tell(cmd, strings.Join(said, "\n"), err)
	}))
	why.Flags().String("not", "", "say why they do not meet this `player`")
	export := onReport("export EVENT", "Print the event as TRF16, or its games as one PGN", func(cmd *cobra.Command, r report.Report, _ []string) error {
		if format := strings.ToLower(flagText(cmd, "format")); format == "trf" || format == "pgn" {
			return printExport(cmd, r, format)
		}
		return fmt.Errorf("--format is trf or pgn, not %.20q; for a table, try 'backrank club standings --csv'", flagText(cmd, "format"))
	})
	export.Flags().String("format", "trf", "trf or pgn")
	completeWith(export, "format", "trf", "pgn")
	return []*cobra.Command{
		pairings, standings, check, why, export,
		tableCommand("crosstable", "Print every player's games"),
		tableCommand("players", "Print the players by name, with who is away"),
		tableCommand("rules", "Print an event's rules"),
	}
}

func tableCommand(name, short string) *cobra.Command {
	cmd := onReport(name+" EVENT", short, func(cmd *cobra.Command, r report.Report, _ []string) error { return printTable(cmd, r, name) })
	cmd.Flags().Bool("csv", false, "print the table for a spreadsheet")
	htmlFlag(cmd, "the table")
	return cmd
}

// printTable prints one of the report's tables in the form that the flags ask for.
func printTable(cmd *cobra.Command, r report.Report, name string) error {
	if flagIsOn(cmd, "by-name") {
		name = "names"
	}
	t, err := r.Table(name)
	as, clash := formOf(cmd)
	switch {
	case err != nil || clash != nil:
		return cmp.Or(err, clash)
	case as == htmlForm:
		p, _ := r.Page(name) // it fails only as the table does
		return printPage(cmd, p)
	case as == csvForm:
		return printExport(cmd, r, name)
	case as == jsonForm && name == "standings":
		return printEach(cmd, standingsJSON(r.Event))
	case as == jsonForm:
		return printEach(cmd, boardsJSON(r))
	}
	return printText(cmd, t.String())
}

func printExport(cmd *cobra.Command, r report.Report, name string) error {
	data, notes, err := r.Export(name, store.Open())
	if err != nil {
		return err
	}
	warnOf(cmd, notes)
	return printText(cmd, string(data))
}

type standingJSON struct {
	Number          int         `json:"number"`
	Name            string      `json:"name"`
	Rank            int         `json:"rank"`
	Points          club.Points `json:"points"`
	BuchholzCut1    club.Points `json:"buchholz_cut1"`
	Buchholz        club.Points `json:"buchholz"`
	SonnebornBerger club.Points `json:"sonneborn_berger"`
	Wins            int         `json:"wins"`
}

func standingsJSON(e *club.Event) (all []standingJSON) {
	for _, s := range e.Standings() {
		all = append(all, standingJSON{s.Number, e.Name(s.Number), s.Rank, s.Points, s.BuchholzCut1, s.Buchholz, s.SonnebornBerger, s.Wins})
	}
	return all
}

// A boardJSON is a game or, with null for the board and for Black, the bye.
type boardJSON struct {
	Round     int          `json:"round"`
	Board     *string      `json:"board"`
	White     int          `json:"white"`
	Black     *int         `json:"black"`
	WhiteName string       `json:"white_name"`
	BlackName *string      `json:"black_name"`
	Result    *club.Result `json:"result"`
}

func boardsJSON(r report.Report) (all []boardJSON) {
	for _, s := range r.Slots(r.Round) {
		b := boardJSON{r.Round, new(r.Label(s)), s.Sides[0], &s.Sides[1], s.White, &s.Black, nil}
		if s.Result != club.Pending {
			b.Result = &s.Result
		}
		all = append(all, b)
	}
	if bye := r.Rounds[r.Round-1].Bye; bye != 0 {
		all = append(all, boardJSON{Round: r.Round, White: bye, WhiteName: r.Name(bye)})
	}
	return all
}

type checkJSON struct {
	Round  int          `json:"round"`
	Agrees bool         `json:"agrees"`
	Pairs  []dutch.Pair `json:"pairs"`
	Bye    *int         `json:"bye"`
	Text   string       `json:"text"`
}

func checkRounds(cmd *cobra.Command, r report.Report, _ []string) error {
	if len(r.Rounds) == 0 {
		warn(cmd, "no round has been paired yet")
	}
	differing := 0
	for r.Round = 1; r.Round <= len(r.Rounds); r.Round++ {
		c, err := r.Check(cmd.Context())
		if err != nil {
			return err
		} else if !c.Agrees {
			differing++
		}
		if flagIsOn(cmd, "json") {
			err = printJSON(cmd, checkJSONOf(c))
		} else {
			err = printText(cmd, c.Text+"\n")
		}
		if err != nil {
			return err
		}
	}
	if differing > 0 {
		return fmt.Errorf("the rules would pair %s otherwise", words.Count(differing, "round"))
	}
	return nil
}

func checkJSONOf(c report.Checked) checkJSON {
	object := checkJSON{Round: c.Round, Agrees: c.Agrees, Pairs: []dutch.Pair{}, Text: c.Text}
	for _, pair := range c.Pairs {
		if pair[1] == 0 {
			object.Bye = &pair[0]
		} else {
			object.Pairs = append(object.Pairs, pair)
		}
	}
	return object
}
