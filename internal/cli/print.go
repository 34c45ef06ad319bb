package cli

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/store"
)

// htmlFlag gives a command --html.
func htmlFlag(cmd *cobra.Command, what string) *bool {
	return cmd.Flags().Bool("html", false, "write "+what+" as one page, to print from a browser")
}

// printPage prints a page with its moves in the player's letters.
func printPage(cmd *cobra.Command, p page.Page) error {
	for _, other := range []string{"json", "csv", "print", "list", "check"} {
		if cmd.Flags().Changed(other) {
			return fmt.Errorf("--%s does not go with a page to print; choose one", other)
		}
	}
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	_, err = cmd.OutOrStdout().Write(p.HTML(host.Letters()))
	return err
}

// mostGamesOnAPage is a thick book, and about as much as a browser will lay out.
const mostGamesOnAPage = 500

// printGamesPage prints the games that can be read, even if others are refused.
func printGamesPage(cmd *cobra.Command, files []string) error {
	var games []*pgn.Game
	job := pgnJob{cmd: cmd, good: func(_ io.Writer, _ gamePlace, g *pgn.Game) error {
		if games = append(games, g); len(games) > mostGamesOnAPage {
			games = nil
			return fmt.Errorf("a page holds %d games at most", mostGamesOnAPage)
		}
		return nil
	}}
	err := job.run(files)
	if len(games) == 0 {
		return err
	}
	return cmp.Or(printPage(cmd, page.Games(engine.White, games...)), err)
}

func printCertificate(cmd *cobra.Command, name string) error {
	learner, err := store.Open().Learner(name)
	if err != nil {
		return err
	}
	certificate, err := page.Certificate(learner, time.Now())
	if err != nil {
		return err
	}
	return printPage(cmd, certificate)
}
