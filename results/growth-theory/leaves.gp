# To draw this again, run `gnuplot leaves.gp` in its folder.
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
$spots1 << END
x,y,low,high
1,4,0,0
10,1048576,0,0
END
$spots2 << END
x,y,low,high
1,4.67327745,0,0
10,58819.4424,0,0
END
$spots3 << END
x,y,low,high
1,4,0,0
10,1048576,0,0
END
$spots4 << END
x,y,low,high
1,3.91661862,0,0
10,2394.7303,0,0
END
$spots5 << END
x,y,low,high
1,4,0,0
10,1048576,0,0
END
$spots6 << END
x,y,low,high
1,4,0,0
10,1048576,0,0
END
width = 840
height = 880
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'leaves.' . format
set multiplot layout 2,2 scale 1,1 title 'Leaves against depth; × is the branching factor' font (format eq 'svg' ? 'sans,17' : 'sans,13')

unset arrow
unset label
unset grid
set title 'uniform:order=random'
set xrange [0.6:10.4]
unset logscale x
set xlabel 'depth (plies)'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0.999:10010000]
set logscale y
set ylabel 'mean leaves (log scale)'
unset ytics
set ytics nomirror scale default ('1' 1, '10' 10, '100' 100, '1k' 1000, '10k' 10000, '100k' 100000, '1M' 1000000, '10M' 10000000)
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    $spots1 using 'x':'y' with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::0::9 using 'depth':'leaves' with points linestyle 1 linewidth 1 title 'minimax  ×4.00', \
    $spots2 using 'x':'y' with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::10::19 using 'depth':'leaves' with points linestyle 2 linewidth 1 title 'alphabeta  ×2.85', \
    'theory.csv' every ::0::9 using 'depth':'leaves' with lines linecolor rgb '#555555' dashtype 2 title 'b^d, with b = 4.00', \
    'theory.csv' every ::10::19 using 'depth':'leaves' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree', \
    'theory.csv' every ::20::29 using 'depth':'leaves' with lines linecolor rgb '#555555' dashtype 4 title 'random order'

unset arrow
unset label
unset grid
set title 'uniform:order=best'
set xrange [0.6:10.4]
unset logscale x
set xlabel 'depth (plies)'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0.999:10010000]
set logscale y
set ylabel 'mean leaves (log scale)'
unset ytics
set ytics nomirror scale default ('1' 1, '10' 10, '100' 100, '1k' 1000, '10k' 10000, '100k' 100000, '1M' 1000000, '10M' 10000000)
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    $spots3 using 'x':'y' with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::20::29 using 'depth':'leaves' with points linestyle 1 linewidth 1 title 'minimax  ×4.00', \
    $spots4 using 'x':'y' with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::30::39 using 'depth':'leaves' with points linestyle 2 linewidth 1 title 'alphabeta  ×2.04', \
    'theory.csv' every ::30::39 using 'depth':'leaves' with lines linecolor rgb '#555555' dashtype 2 title 'b^d, with b = 4.00', \
    'theory.csv' every ::40::49 using 'depth':'leaves' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree', \
    'theory.csv' every ::50::59 using 'depth':'leaves' with lines linecolor rgb '#555555' dashtype 4 title 'random order'

unset arrow
unset label
unset grid
set title 'uniform:order=worst'
set xrange [0.6:10.4]
unset logscale x
set xlabel 'depth (plies)'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0.999:10010000]
set logscale y
set ylabel 'mean leaves (log scale)'
unset ytics
set ytics nomirror scale default ('1' 1, '10' 10, '100' 100, '1k' 1000, '10k' 10000, '100k' 100000, '1M' 1000000, '10M' 10000000)
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    $spots5 using 'x':'y' with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::40::49 using 'depth':'leaves' with points linestyle 1 linewidth 1 title 'minimax  ×4.00', \
    $spots6 using 'x':'y' with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::50::59 using 'depth':'leaves' with points linestyle 2 linewidth 1 title 'alphabeta  ×4.00', \
    'theory.csv' every ::60::69 using 'depth':'leaves' with lines linecolor rgb '#555555' dashtype 2 title 'b^d, with b = 4.00', \
    'theory.csv' every ::70::79 using 'depth':'leaves' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree', \
    'theory.csv' every ::80::89 using 'depth':'leaves' with lines linecolor rgb '#555555' dashtype 4 title 'random order'

unset multiplot
unset output
}
