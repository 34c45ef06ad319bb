package cli

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

// startFlags are the ways in which the start command can be told which starts to print.
type startFlags struct {
	cmd                                *cobra.Command
	number, rank, method, rolls, files string
	count                              int
	all                                bool
}

func startCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "start",
		Short: "Print starts: by number or letters, at random, by dice or by Play&Start",
		Long: "Print a start with its castlings and undefended pawns, or several starts, one a line.\n" +
			"With no flags it draws one at random.",
		Example: "  backrank start --number 294\n" +
			"  backrank start --method die6tart --rolls 1131\n" +
			"  backrank start --method playstart --files b,a,f,c,d,e,g,h\n" +
			"  backrank start --variant crc --all",
		GroupID: printed,
	}
	f, variant, asJSON := &startFlags{cmd: cmd}, variantFlag(cmd), jsonFlag(cmd)
	cmd.Flags().StringVar(&f.number, "number", "", "the start with this number, such as 518 (dfrc: 518/294)")
	cmd.Flags().StringVar(&f.rank, "rank", "", "the start with these letters, such as RNBQKBNR")
	cmd.Flags().StringVar(&f.method, "method", "random", "how to choose: "+strings.Join(startMethods(), ", "))
	cmd.Flags().StringVar(&f.rolls, "rolls", "", "the faces that your own die showed, such as 1131")
	cmd.Flags().StringVar(&f.files, "files", "", "the files named in Play&Start, in turn")
	cmd.Flags().IntVar(&f.count, "count", 1, "draw this many, each on its own, so that one may come up twice")
	cmd.Flags().BoolVar(&f.all, "all", false, "list every start of the variant, in number order")
	completeWith(cmd, "method", startMethods()...)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		v, err := variant()
		if err != nil {
			return err
		}
		if err := f.checkCombination(); err != nil {
			return err
		}
		count, next := f.count, f.chooser(v)
		if f.all {
			count = v.Count()
		}
		return printStarts(cmd, count, next, *asJSON, f.all || f.count > 1)
	}
	return cmd
}

// A chosenStart has rolls when dice gave it.
type chosenStart struct {
	variants.Start
	rolls string
}

func (f *startFlags) checkCombination() error {
	given := f.cmd.Flags().Changed
	// Each flag here settles the matter, but for the one that it may go with.
	for _, pair := range [][2]string{{"number"}, {"rank"}, {"all"}, {"rolls", "method"}, {"files", "method"}} {
		for _, other := range []string{"number", "rank", "all", "method", "rolls", "files", "count"} {
			harmless := other == "count" && f.count == 1
			if given(pair[0]) && given(other) && other != pair[0] && other != pair[1] && !harmless {
				return fmt.Errorf("--%s and --%s do not go together; give only one", pair[0], other)
			}
		}
	}
	if f.count < 1 {
		return fmt.Errorf("--count must be at least 1, not %d", f.count)
	}
	return nil
}

// chooser returns the function that gives the i-th start to print.
func (f *startFlags) chooser(v *variants.Variant) func(i int) (chosenStart, error) {
	given, r := f.cmd.Flags().Changed, random(f.cmd)
	method := strings.ToLower(strings.TrimSpace(f.method))
	return func(i int) (chosen chosenStart, err error) {
		switch {
		case f.all:
			chosen.Start, err = v.Start(v.First() + i)
		case given("number"):
			chosen.Start, err = v.ParseNumber(f.number)
		case given("rank"):
			chosen.Start, err = v.ParseRank(f.rank)
		case given("files") && given("method") && method != "playstart":
			err = errors.New("--files goes with --method playstart")
		case given("rolls") && (method == "random" || method == "playstart" || method == setup.Balanced):
			err = errors.New("--rolls needs a dice method: add --method " + strings.Join(diceMethodNames(), " or --method "))
		case given("files") || method == "playstart":
			chosen.Start, err = placedStart(v, f.files)
		case method == setup.Balanced:
			chosen.Start, err = atlas.Balanced(v, r), atlas.Check(v)
		case method == "random":
			chosen.Start = v.Random(r)
		default:
			return f.rolledStart(v, r)
		}
		return chosen, err
	}
}

type startJSON struct {
	Round  int    `json:"round,omitempty"`
	Number int    `json:"number"`
	White  string `json:"white"`
	Black  string `json:"black"`
	FEN    string `json:"fen"`
	Rolls  string `json:"rolls,omitempty"`
}

func startJSONOf(s chosenStart) startJSON {
	return startJSON{Number: s.Number, White: s.White, Black: s.Black, FEN: engine.NewPosition(s.Start).FEN(), Rolls: s.rolls}
}

func printStarts(cmd *cobra.Command, count int, next func(int) (chosenStart, error), asJSON, oneLine bool) error {
	out := bufio.NewWriter(cmd.OutOrStdout()) // a list may have close on a million lines
	cmd.SetOut(out)
	for i := range count {
		s, err := next(i)
		rolls := ""
		if s.rolls != "" {
			rolls = ", rolled " + s.rolls
		}
		switch {
		case err != nil:
		case asJSON:
			err = printJSON(cmd, startJSONOf(s))
		case oneLine:
			err = printText(cmd, s.String()+rolls+"\n")
		default:
			err = printMoves(cmd, startSheet(text.StartTitle(s.Start)+rolls, s.Start)+"More: "+atlasCommandFor(s.Start)+"\n")
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}

func startSheet(heading string, start variants.Start) string {
	return heading + "\n\n" + text.BoardAndCard(start) + "\nFEN: " + engine.NewPosition(start).FEN() + "\n"
}
