# To draw this again, run `gnuplot depth.gp` in its folder.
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
width = 840
height = 920
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'depth.' . format
set multiplot layout 2,2 scale 1,1 title 'Depth reached at equal cost' font (format eq 'svg' ? 'sans,17' : 'sans,13')

unset arrow
unset label
unset grid
set title 'uniform:order=random'
set xrange [0.6:8.4]
unset logscale x
set xlabel 'depth of minimax'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0.6:10.2553032161]
unset logscale y
set ylabel 'depth at the same cost'
unset ytics
set ytics nomirror scale default 1
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    'depth.csv' every ::0::9 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2  title 'alphabeta', \
    'depth.csv' every ::0::9 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#555555' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#555555' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::0::9 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' dashtype 2 title 'b^d, with b = 4.00', \
    'theory.csv' every ::10::19 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree', \
    'theory.csv' every ::20::29 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' dashtype 4 title 'random order'

unset arrow
unset label
unset grid
set title 'uniform:order=best'
set xrange [0.6:5.4]
unset logscale x
set xlabel 'depth of minimax'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0.6:8.68182095031]
unset logscale y
set ylabel 'depth at the same cost'
unset ytics
set ytics nomirror scale default 1
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    'depth.csv' every ::10::19 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2  title 'alphabeta', \
    'depth.csv' every ::10::19 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#555555' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#555555' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::30::39 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' dashtype 2 title 'b^d, with b = 4.00', \
    'theory.csv' every ::40::49 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree', \
    'theory.csv' every ::50::59 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' dashtype 4 title 'random order'

unset arrow
unset label
unset grid
set title 'uniform:order=worst'
set xrange [0.6:10.4]
unset logscale x
set xlabel 'depth of minimax'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0.6:10.4]
unset logscale y
set ylabel 'depth at the same cost'
unset ytics
set ytics nomirror scale default 1
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    'depth.csv' every ::20::29 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2  title 'alphabeta', \
    'depth.csv' every ::20::29 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#555555' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#555555' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::60::69 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' dashtype 2 title 'b^d, with b = 4.00', \
    'theory.csv' every ::70::79 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree', \
    'theory.csv' every ::80::89 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' dashtype 4 title 'random order'

unset multiplot
unset output
}
