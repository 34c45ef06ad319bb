package cli

import (
	"errors"
	"io"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
)

func viewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "view FILE",
		Short: "Step through a game of a PGN file",
		Long: "Step through a game of a PGN file, with its comments and variations, on the study board.\n" +
			"If the file has several games and --game names none, you pick one from a list.",
		Example:           "  backrank view club.pgn --game 3",
		GroupID:           onScreen,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completePGNFiles,
	}
	number := cmd.Flags().Int("game", 0, "which game of the file, from 1")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		to, err := routeToGame(cmd, args[0], *number)
		if err != nil {
			return err
		}
		return open(cmd, to)
	}
	return cmd
}

// routeToGame opens the file of a command with --game, and refuses at once a file or game that a screen
// could not show. The game becomes 1 if there is only one, and stays 0 if one must be picked.
func routeToGame(cmd *cobra.Command, name string, number int) (to route.Study, err error) {
	host, err := newHost(cmd)
	if err != nil {
		return to, err
	}
	if to.File, err = rereadable(cmd, name); err != nil {
		return to, pgnfile.Unreadable(to.File.Name, err)
	}
	if to.Index, err = host.Files().Index(to.File); err != nil {
		return to, err
	}
	if to.Game = number; !cmd.Flags().Changed("game") {
		if listed, _, _ := to.Index.List(cmd.Context(), 2); listed > 1 {
			return to, nil
		}
		to.Game = 1
	}
	_, _, err = to.Index.Game(cmd.Context(), to.Game)
	return to, err
}

// maxPiped is the most PGN that is kept in memory.
const maxPiped = 256 << 20

// rereadable takes standard input or a pipe into memory, since they can be read only once.
func rereadable(cmd *cobra.Command, name string) (file pgnfile.File, err error) {
	file.Name = name
	source := cmd.InOrStdin()
	if name == "-" {
		file.Name = "standard input"
		defer takeKeysFromTerminal(cmd)
	} else if info, err := os.Stat(name); err != nil || info.Mode().IsRegular() {
		return file, err
	} else {
		pipe, err := os.Open(name)
		if err != nil {
			return file, err
		}
		defer pipe.Close()
		source = pipe
	}
	if file.Text, err = io.ReadAll(io.LimitReader(source, maxPiped+1)); len(file.Text) > maxPiped {
		err = errors.New("it is larger than the limit of 256 MB for a pipe; save it as a file first")
	}
	return file, err
}

// takeKeysFromTerminal gives the player their keyboard back after standard input has been used up.
func takeKeysFromTerminal(cmd *cobra.Command) {
	if !onTerminal(cmd.OutOrStdout()) {
		return
	}
	device := "/dev/tty"
	if runtime.GOOS == "windows" {
		device = "CONIN$"
	}
	if keyboard, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
		os.Stdin = keyboard
		cmd.SetIn(keyboard)
	}
}
