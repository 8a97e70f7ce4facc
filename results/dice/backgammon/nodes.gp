# To draw this again, run `gnuplot nodes.gp` in its folder.
set encoding utf8
set datafile separator comma
set datafile columnheaders
set border 3 linecolor rgb '#444444'
set rmargin 2.5
set xlabel offset 0, 0.4
set ylabel offset 0.2, 0
set title offset 0, -0.4
set key bmargin center horizontal Left reverse samplen 2 height 1
set palette defined (0 '#e08214', 50 '#f2f2f2', 100 '#5b9bd1')
set cbrange [0:100]
unset colorbox
set object 1 rectangle from graph 0, 0 to graph 0.002, 0.002 behind fillcolor rgb '#fffffe' fillstyle solid noborder
if (GPVAL_VERSION >= 6) { set pointintervalbox 0 }
set style line 1 linecolor rgb '#d55e00' pointtype 7 pointsize 1.1 linewidth 2
set style line 2 linecolor rgb '#1f83c8' pointtype 5 pointsize 1.1 linewidth 2
set style line 3 linecolor rgb '#009e73' pointtype 9 pointsize 1.1 linewidth 2
set style line 4 linecolor rgb '#8f6fe8' pointtype 10 pointsize 1.1 linewidth 2
$spots1 << END
x,y,low,high
1,19.2037137,0,0
3,5351888.01,0,0
END
$spots2 << END
x,y,low,high
1,18.9776435,0,0
3,3708766.66,0,0
END
$spots3 << END
x,y,low,high
1,18.9561454,0,0
3,3380728.5,0,0
END
$spots4 << END
x,y,low,high
1,19.0583475,0,0
3,114744.226,0,0
END
width = 760
height = 440
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'nodes.' . format
set multiplot layout 1,1 scale 0.552632,1 title 'Nodes against depth; × is the branching factor' font (format eq 'svg' ? 'sans,17' : 'sans,13')

unset arrow
unset label
unset grid
set title 'backgammon'
set xrange [0.6:3.4]
unset logscale x
set xlabel 'depth (plies)'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [9.99:10010000]
set logscale y
set ylabel 'mean nodes (log scale)'
unset ytics
set ytics nomirror scale default ('10' 10, '100' 100, '1k' 1000, '10k' 10000, '100k' 100000, '1M' 1000000, '10M' 10000000)
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    $spots1 using 'x':'y' with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::0::2 using 'depth':'nodes' with points linestyle 1 linewidth 1 title 'minimax  ×528', \
    $spots2 using 'x':'y' with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::3::5 using 'depth':'nodes' with points linestyle 2 linewidth 1 title 'alphabeta  ×442', \
    $spots3 using 'x':'y' with lines linestyle 3 linewidth 1 notitle, \
    'means.csv' every ::6::8 using 'depth':'nodes' with points linestyle 3 linewidth 1 title 'ordered  ×422', \
    $spots4 using 'x':'y' with lines linestyle 4 linewidth 1 notitle, \
    'means.csv' every ::9::11 using 'depth':'nodes' with points linestyle 4 linewidth 1 title 'star2  ×77.6'

unset multiplot
unset output
}
