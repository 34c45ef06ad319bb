package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/userpath"
)

// A pgnJob goes through every game of some files. Refusals and warnings go to standard error.
type pgnJob struct {
	cmd  *cobra.Command
	good func(io.Writer, gamePlace, *pgn.Game) error
	// bad, if set, puts a refusal among the results as well.
	bad func(io.Writer, gamePlace, *pgn.Error) error
	// summary asks for the count of games at the end.
	summary bool

	options pgnfile.Options
	// out gathers whole results, so that the bar never lands in the middle of a line.
	out             bytes.Buffer
	bar             *progressBar
	games, refused  int
	someFileRefused bool
}

func (j *pgnJob) run(files []string) error {
	host, err := newHost(j.cmd)
	if err != nil {
		return err
	}
	files = userpath.Expand(files)
	j.options, j.bar = host.Files(), newProgressBar(j.cmd.ErrOrStderr(), totalSize(files))
	for _, file := range files {
		if err := j.readFile(file); err != nil {
			return err
		}
	}
	if err := j.flush(); err != nil {
		return err
	}
	if j.summary && j.games > 1 {
		j.report(fmt.Sprintf("%d games, %d refused", j.games, j.refused))
	}
	if j.refused > 0 || j.someFileRefused {
		return errReported
	}
	return nil
}

// readFile returns only a failure to print, which ends the job.
func (j *pgnJob) readFile(file string) error {
	source := io.NopCloser(j.options.Decode(j.cmd.InOrStdin()))
	if file != "-" {
		var err error
		if source, err = j.options.Open(file, j.bar); err != nil {
			j.refuseFile(file, err)
			return nil
		}
	}
	defer source.Close()
	reader := j.options.Reader(source)
	for at := (gamePlace{file, 1}); ; at.Game++ {
		g, err := reader.Read()
		for _, warning := range reader.Warnings() {
			j.report(fmt.Sprintf("%s:%d: warning: %s", file, warning.Line, warning.Reason()))
		}
		refusal, refused := errors.AsType[*pgn.Error](err)
		switch {
		case err == nil:
			err = j.good(&j.out, at, g)
		case refused:
			err = j.refuseGame(at, refusal)
		case errors.Is(err, io.EOF) && at.Game > 1:
			return nil
		default:
			j.refuseFile(file, err)
			return nil
		}
		const batch = 256 << 10
		if j.games++; err == nil && (j.out.Len() > batch || j.bar.due()) {
			err = j.flush()
			j.bar.draw(j.games)
		}
		if err != nil {
			return err
		}
	}
}

// flush prints the results so far. They are kept if that fails, so the next flush fails too.
func (j *pgnJob) flush() error {
	j.bar.erase()
	_, err := j.out.WriteTo(j.cmd.OutOrStdout())
	return err
}

func (j *pgnJob) refuseGame(at gamePlace, refusal *pgn.Error) error {
	j.refused++
	j.report(fmt.Sprintf("%s:%d: game %d: %s", at.File, refusal.Line, at.Game, refusal.Reason()))
	if j.bad == nil {
		return nil
	}
	return j.bad(&j.out, at, refusal)
}

func (j *pgnJob) refuseFile(file string, err error) {
	j.someFileRefused = true
	j.report(pgnfile.Unreadable(file, err).Error())
}

// report keeps a message in its place among the results.
func (j *pgnJob) report(message string) {
	_ = j.flush()
	warn(j.cmd, message)
}

// totalSize is the number of bytes in the files, or 0 if that cannot be known.
func totalSize(files []string) (total int64) {
	for _, file := range files {
		if info, err := os.Stat(file); file == "-" || err == nil && !info.Mode().IsRegular() {
			return 0
		} else if err == nil {
			total += info.Size()
		}
	}
	return total
}
