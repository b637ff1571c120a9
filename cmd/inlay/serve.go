package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay/internal/base/words"
	searching "github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/web"
)

const defaultAddress = "127.0.0.1:4652"

func serveCommand() *cobra.Command {
	var (
		address string
		opts    web.Options
	)
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Draw and solve puzzles in the browser",
		Long: `Serve a page on which to draw puzzles and watch them solved. It needs no network.

Open the address that is printed. Ctrl-C ends the server.`,
		Example: `  inlay serve
  inlay serve --addr localhost:8080 --memory 8GiB`,
		Args:              arguments(),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              action(func([]string) error { return serve(address, opts) }),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&address, "addr", defaultAddress, "listen on `HOST:PORT`; port 0 takes any free one")
	flags.Var(timeFlag(&opts.Time), "time", "the longest that a search may take (default 1h)")
	flags.Var(sizeFlag(&opts.Memory), "memory", "keep all searches together within this much memory (default 2GiB)")
	return cmd
}

func serve(address string, opts web.Options) error {
	host, port, err := net.SplitHostPort(address)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return words.Errorf("--addr %.80q is not HOST:PORT, such as %s", address, defaultAddress)
	}
	opts.Host = cmp.Or(host, "127.0.0.1") // to be open to the network takes saying so
	ctx, release := untilInterrupt()
	defer release()
	listener, err := net.Listen("tcp", net.JoinHostPort(opts.Host, port))
	if err != nil {
		return fmt.Errorf("cannot listen on %s: %w; choose another address with --addr, where port 0 takes any free one", address, cmp.Or(errors.Unwrap(err), err))
	}
	bound, shown := listener.Addr().(*net.TCPAddr), opts.Host
	if !bound.IP.IsLoopback() {
		complain(fmt.Errorf("warning: %s is not loopback and there is no password, so anyone who can reach it can run searches here", opts.Host))
	}
	if bound.IP.IsUnspecified() {
		shown = "localhost"
	}
	fmt.Printf("Inlay is at http://%s/\nPress Ctrl-C to stop.\n", net.JoinHostPort(shown, strconv.Itoa(bound.Port)))
	return web.New(opts).Serve(searching.Confine(cmp.Or(opts.Memory, defaultMemory)).Over(ctx), listener)
}
