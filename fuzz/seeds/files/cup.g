Cup
by Fairgrid
: rows
4
3

4
: columns
2 1
2 1
2 1
1 1

: end
