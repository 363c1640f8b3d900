package discovery

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestManyLoopsShareOneListingASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		listings := 0
		cache := interfaceCache{list: func() listing { listings++; return listing{} }}
		var loops sync.WaitGroup

		for range 30 {
			loops.Go(func() {
				for range 10 * time.Second / browseTick {
					cache.get(rescanAfter)
					time.Sleep(browseTick)
				}
			})
		}
		loops.Wait()

		if listings != 10 {
			t.Errorf("%d listings in 10 s", listings)
		}
	})
}
