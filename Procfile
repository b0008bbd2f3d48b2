worker: memoria telegram
