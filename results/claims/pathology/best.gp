# To draw this again, run `gnuplot best.gp` in its folder.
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
set style line 1 linecolor rgb '#1f83c8' pointtype 5 pointsize 1.1 linewidth 2
width = 760
height = 400
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'best.' . format
set multiplot layout 1,1 scale 0.552632,1 title 'Best moves, with 95% intervals; dashed is chance' font (format eq 'svg' ? 'sans,17' : 'sans,13')

unset arrow
unset label
unset grid
set title 'pearl:branching=4,height=9'
set xrange [0.64:7.36]
unset logscale x
set xlabel 'depth'
unset xtics
set xtics nomirror scale default ('1' 1, '3' 3, '5' 5, '7' 7)
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0:1.02]
unset logscale y
set ylabel '% of the positions'
unset ytics
set ytics nomirror scale default ('0' 0, '25' 0.25, '50' 0.5, '75' 0.75, '100' 1)
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
set arrow from graph 0, first 0.37725 to graph 1, first 0.37725 nohead linecolor rgb '#555555' dashtype 2
plot NaN notitle, \
    'accuracy.csv' every ::0::6 using 'value':(strcol('best_low') eq '' ? 0 : real(strcol('best_low'))):(strcol('best_high') eq '' ? 1.02 : real(strcol('best_high'))) with filledcurves fillstyle transparent solid 0.2 noborder linestyle 1  notitle, \
    'accuracy.csv' every ::0::6 using 'value':'best' with linespoints linestyle 1  title 'alphabeta', \
    keyentry with lines linecolor rgb '#555555' dashtype 2 title 'chance'

unset multiplot
unset output
}
