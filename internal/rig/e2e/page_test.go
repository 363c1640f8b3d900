package e2e

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"maze/internal/rig/lan"
	"maze/internal/rig/pageclient"
	"maze/ui/web/pagewire"
)

// page stands in for a browser, given a URL and a name. It runs until it has one
// point, and then stands still, so that its score is known. Like the real page it
// waits for a gateway that has gone. It prints what happens.
var page = lan.Register("page", func(args []string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*scriptPatience)
	defer cancel()
	client, err := pageclient.Dial(ctx, args[0], pagewire.Hello{Name: args[1]}, nil)
	if err != nil {
		return err
	}
	fmt.Println("joined", client.State().Game.Title)
	chase, stop := context.WithCancel(ctx)
	go func(first *pageclient.Client) { _ = first.Run(chase, pageclient.Chase) }(client) // Wait below has its error
	_, err = client.Wait(ctx, func(s pageclient.State) bool { return s.Score() > 0 })
	stop()
	fmt.Println("scored")
	for ; err == nil; err = ctx.Err() {
		last, _ := client.Wait(ctx, func(pageclient.State) bool { return false }) // ends with the connection
		if back, err := client.FailOver(ctx, args[0], nil); err == nil {
			client = back
			now := back.State()
			fmt.Printf("back as %s, same seat %v, same score %v\n", now.You.Name, now.You.Seat == last.You.Seat, now.Score() == last.Score())
		}
		time.Sleep(100 * time.Millisecond)
	}
	return err
})

// fetch prints the type and the body of what a browser is given at a URL.
var fetch = lan.Register("fetch", func(args []string) error {
	request, err := http.NewRequest(http.MethodGet, args[0], nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept", "text/html")
	response, err := (&http.Transport{}).RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close() //nolint:errcheck // it is only read
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", args[0], response.Status)
	}
	fmt.Println(response.Header.Get("Content-Type"))
	_, err = io.Copy(os.Stdout, response.Body)
	return err
})
