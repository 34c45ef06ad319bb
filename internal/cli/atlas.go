package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

func atlasCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "atlas",
		Short: "Look up the starts: how each stands, its best first moves, and a coach's notes",
		Long: "Browse the starts, each with its evaluation, its best first moves and a coach's notes.\n" +
			"--all prints a line a start, and --files the value of each next placement in Play&Start.",
		Example: "  backrank atlas --number 294\n" +
			"  backrank atlas --all --sort balance --find \"king f, castles\"\n" +
			"  backrank atlas --files b,a --json",
		GroupID: onScreen,
	}
	variant, asJSON, flags := variantFlag(cmd), jsonFlag(cmd), cmd.Flags()
	number := flags.String("number", "", "the start with this number, such as 518 (dfrc: 518/294)")
	rank := flags.String("rank", "", "the start with these letters, such as RNBQKBNR")
	all := flags.Bool("all", false, "print every start, or all that --find finds")
	files := flags.String("files", "", "print what each next placement leads to after these, which may be none")
	sort := flags.String("sort", "number", "the order: number, balance or edge")
	find := flags.String("find", "", "only some starts: "+atlas.FilterHelp)
	completeWith(cmd, "sort", "number", "balance", "edge")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		v, err := variant()
		if err != nil {
			return err
		}
		order, err := session.Pick(*sort, words.Names(atlas.Orders))
		if err != nil {
			return fmt.Errorf("--sort takes number, balance or edge, not %q", *sort)
		}
		given, start := flags.Changed, v.Default()
		switch ways := changedAmong(cmd, "number", "rank", "files", "all"); {
		case len(ways) > 1:
			err = fmt.Errorf("--%s and --%s do not go together; give only one", ways[0], ways[1])
		case len(ways) == 1 && !*all && (given("sort") || given("find")):
			err = fmt.Errorf("--sort and --find make a list, and do not go with --%s", ways[0])
		case given("files"):
			return printPlacements(cmd, v, *files, *asJSON)
		case *all, *asJSON && (given("sort") || given("find")):
			return printAtlas(cmd, v, atlas.Orders[order], *find, *asJSON)
		case given("number"):
			start, err = v.ParseNumber(*number)
		case given("rank"):
			start, err = v.ParseRank(*rank)
		case *asJSON:
			err = errors.New("--json needs --number, --rank, --all or --files")
		}
		switch {
		case err != nil:
			return err
		case !*asJSON:
			return open(cmd, route.Starts{Start: start, Order: atlas.Orders[order], Filter: *find})
		case atlas.Covers(v):
			return printJSON(cmd, atlasJSONOf(start, atlas.Lines(start)))
		}
		return printJSON(cmd, atlasJSONOf(start, atlas.Search(cmd.Context(), search.New(search.Options{}), start, atlas.GlanceNodes)))
	}
	return cmd
}

// atlasCommandFor is what to type to look a start up.
func atlasCommandFor(start variants.Start) string {
	command := fmt.Sprint("backrank atlas --number ", start.Number)
	if start.Variant != variants.All()[0] {
		command += " --variant " + start.Variant.Name()
	}
	return command
}

type atlasJSON struct {
	startJSON
	CP    *search.Score   `json:"cp,omitempty"`
	Depth int             `json:"depth,omitempty"`
	Moves []atlasMoveJSON `json:"moves,omitempty"`
	Notes []string        `json:"notes"`
}

type atlasMoveJSON struct {
	SAN  string       `json:"san"`
	CP   search.Score `json:"cp"`
	Line []string     `json:"line"`
}

func atlasJSONOf(start variants.Start, lines []search.Line) atlasJSON {
	entry := atlasJSON{startJSON: startJSONOf(chosenStart{Start: start}), Notes: []string{}}
	if len(lines) > 0 {
		entry.CP, entry.Depth = &lines[0].Score, lines[0].Depth
	}
	for _, line := range lines {
		var written []string
		p := engine.NewPosition(start)
		for _, m := range line.Moves {
			written, p = append(written, p.SAN(m)), p.Play(m)
		}
		entry.Moves = append(entry.Moves, atlasMoveJSON{written[0], line.Score, written})
	}
	for _, note := range atlas.Notes(start, lines) {
		entry.Notes = append(entry.Notes, note.Text)
	}
	return entry
}

// printAtlas searches nothing, since a variant without stored lines may have close on a million starts.
func printAtlas(cmd *cobra.Command, v *variants.Variant, order atlas.Order, filter string, asJSON bool) error {
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	list, err := atlas.NewList(cmd.Context(), v, order, filter)
	for i := 0; err == nil && i < list.Len(); i++ {
		start := list.At(i)
		lines := atlas.Lines(start)
		if asJSON {
			err = printJSON(cmd, atlasJSONOf(start, lines))
			continue
		}
		row := []string{start.String()}
		for _, line := range lines {
			row = append(row, fmt.Sprintf("%s %s", line.Score, engine.NewPosition(start).SAN(line.Moves[0])))
		}
		err = printText(cmd, host.Letters().Show(strings.Join(row, "\t"))+"\n")
	}
	return err
}

type placementJSON struct {
	File   string       `json:"file"`
	CP     search.Score `json:"cp"`
	Number int          `json:"number"`
	White  string       `json:"white"`
}

func printPlacements(cmd *cobra.Command, v *variants.Variant, files string, asJSON bool) error {
	if err := atlas.Check(v); err != nil {
		return err
	}
	built, err := placed(v, files)
	if start, done := built.Start(); err == nil && done {
		return fmt.Errorf("those files complete %s, so nothing is left to place", start)
	} else if err != nil {
		return err
	}
	for _, p := range atlas.Placements(v, built) {
		if asJSON {
			err = printJSON(cmd, placementJSON{p.Letter(), p.Score, p.Start.Number, p.Start.White})
		} else {
			err = printText(cmd, p.String()+"\n")
		}
		if err != nil {
			return err
		}
	}
	return nil
}
