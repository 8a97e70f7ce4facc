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
set style line 3 linecolor rgb '#009e73' pointtype 9 pointsize 1.1 linewidth 2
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
set title 'connect4'
set xrange [0.6:7.4]
unset logscale x
set xlabel 'depth of minimax'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0.6:13.0831103436]
unset logscale y
set ylabel 'depth at the same cost'
unset ytics
set ytics nomirror scale default 1
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    'depth.csv' every ::0::6 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2  title 'alphabeta', \
    'depth.csv' every ::0::6 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    'depth.csv' every ::7::13 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 3  title 'ordered', \
    'depth.csv' every ::7::13 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 3 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#555555' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#555555' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::0::13 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' dashtype 2 title 'full tree', \
    'theory.csv' every ::14::27 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

unset arrow
unset label
unset grid
set title 'othello'
set xrange [0.6:5.4]
unset logscale x
set xlabel 'depth of minimax'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0.6:9.66838454279]
unset logscale y
set ylabel 'depth at the same cost'
unset ytics
set ytics nomirror scale default 1
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    'depth.csv' every ::14::18 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2  title 'alphabeta', \
    'depth.csv' every ::14::18 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    'depth.csv' every ::19::23 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 3  title 'ordered', \
    'depth.csv' every ::19::23 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 3 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#555555' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#555555' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::28::37 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' dashtype 2 title 'full tree', \
    'theory.csv' every ::38::47 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

unset arrow
unset label
unset grid
set title 'chess'
set xrange [0.6:3.4]
unset logscale x
set xlabel 'depth of minimax'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0.6:5.59183558265]
unset logscale y
set ylabel 'depth at the same cost'
unset ytics
set ytics nomirror scale default 1
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    'depth.csv' every ::24::26 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2  title 'alphabeta', \
    'depth.csv' every ::24::26 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    'depth.csv' every ::27::29 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 3  title 'ordered', \
    'depth.csv' every ::27::29 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 3 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#555555' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#555555' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::48::54 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' dashtype 2 title 'full tree', \
    'theory.csv' every ::55::61 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

unset arrow
unset label
unset grid
set title 'kalah'
set xrange [0.6:8.4]
unset logscale x
set xlabel 'depth of minimax'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0.6:14.9433023831]
unset logscale y
set ylabel 'depth at the same cost'
unset ytics
set ytics nomirror scale default 1
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    'depth.csv' every ::30::37 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2  title 'alphabeta', \
    'depth.csv' every ::30::37 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    'depth.csv' every ::38::45 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 3  title 'ordered', \
    'depth.csv' every ::38::45 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 3 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#555555' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#555555' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::62::76 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' dashtype 2 title 'full tree', \
    'theory.csv' every ::77::91 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

unset multiplot
unset output
}
