module example.com/pair
