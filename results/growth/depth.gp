# To draw this again, run `gnuplot depth.gp` in its folder.
set encoding utf8
set datafile separator comma
set datafile columnheaders
set tics nomirror
set border 3 linecolor rgb '#444444'
set rmargin 2.5
set xlabel offset 0, 0.4
set ylabel offset 1, 0
set title offset 0, -0.4
set style line 1 linecolor rgb '#d55e00' pointtype 7 pointsize 1.1 linewidth 2
set style line 2 linecolor rgb '#1f83c8' pointtype 5 pointsize 1.1 linewidth 2
set style line 3 linecolor rgb '#009e73' pointtype 9 pointsize 1.1 linewidth 2
set key bmargin center horizontal Left reverse samplen 2 height 1
set grid linetype 1 linecolor rgb '#e4e4e4'
width = 840
height = 920
if (GPVAL_VERSION >= 6) { set pointintervalbox 0 }
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'depth.' . format
set multiplot layout 2,2 scale 1,1 title 'Depth reached at equal cost' font (format eq 'svg' ? 'sans,17' : 'sans,13')

set title 'connect4'
set label 1 '' at graph 0.5, graph 0.5 center
set xrange [0.6:7.4]
set xtics 1
set yrange [0.6:12.9811]
set ytics 1
set xlabel 'depth of ' . 'minimax'
set ylabel 'depth at the same cost'
plot NaN notitle, \
    'depth.csv' every ::0::6 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2 title 'alphabeta', \
    'depth.csv' every ::0::6 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    'depth.csv' every ::7::13 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 3 title 'ordered', \
    'depth.csv' every ::7::13 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 3 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#888888' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#888888' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::0::13 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' linewidth 1.3 dashtype 2 title 'full tree', \
    'theory.csv' every ::14::27 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

set title 'othello'
set label 1 '' at graph 0.5, graph 0.5 center
set xrange [0.6:5.4]
set xtics 1
set yrange [0.6:9.66838]
set ytics 1
set xlabel 'depth of ' . 'minimax'
set ylabel 'depth at the same cost'
plot NaN notitle, \
    'depth.csv' every ::14::18 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2 title 'alphabeta', \
    'depth.csv' every ::14::18 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    'depth.csv' every ::19::23 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 3 title 'ordered', \
    'depth.csv' every ::19::23 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 3 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#888888' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#888888' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::28::37 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' linewidth 1.3 dashtype 2 title 'full tree', \
    'theory.csv' every ::38::47 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

set title 'chess'
set label 1 '' at graph 0.5, graph 0.5 center
set xrange [0.6:3.4]
set xtics 1
set yrange [0.6:5.59184]
set ytics 1
set xlabel 'depth of ' . 'minimax'
set ylabel 'depth at the same cost'
plot NaN notitle, \
    'depth.csv' every ::24::26 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2 title 'alphabeta', \
    'depth.csv' every ::24::26 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    'depth.csv' every ::27::29 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 3 title 'ordered', \
    'depth.csv' every ::27::29 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 3 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#888888' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#888888' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::48::54 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' linewidth 1.3 dashtype 2 title 'full tree', \
    'theory.csv' every ::55::61 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

set title 'kalah'
set label 1 '' at graph 0.5, graph 0.5 center
set xrange [0.6:8.4]
set xtics 1
set yrange [0.6:14.9433]
set ytics 1
set xlabel 'depth of ' . 'minimax'
set ylabel 'depth at the same cost'
plot NaN notitle, \
    'depth.csv' every ::30::37 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 2 title 'alphabeta', \
    'depth.csv' every ::30::37 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    'depth.csv' every ::38::45 using 'baseline_depth':'depth_at_equal_nodes' with linespoints linestyle 3 title 'ordered', \
    'depth.csv' every ::38::45 using 'baseline_depth':'depth_at_equal_time' with linespoints linestyle 3 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#888888' linewidth 2 title 'by nodes', \
    keyentry with lines linecolor rgb '#888888' linewidth 2 dashtype 3 title 'by time', \
    'theory.csv' every ::62::76 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#555555' linewidth 1.3 dashtype 2 title 'full tree', \
    'theory.csv' every ::77::91 using 'depth':'depth_at_equal_nodes' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

unset multiplot
unset output
}
