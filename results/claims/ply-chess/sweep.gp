# To draw this again, run `gnuplot sweep.gp` in its folder.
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
set style line 1 linecolor rgb '#009e73' pointtype 9 pointsize 1.1 linewidth 2
width = 760
height = 380
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'sweep.' . format
set multiplot layout 1,1 scale 0.552632,1 title 'Elo at each value, with a 95% band' font (format eq 'svg' ? 'sans,17' : 'sans,13')

unset arrow
unset label
unset grid
set title 'chess'
set xrange [0.76:5.24]
unset logscale x
set xlabel 'depth'
unset xtics
set xtics nomirror scale default ('1' 1, '2' 2, '3' 3, '4' 4, '5' 5)
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [-145:1740]
unset logscale y
set ylabel 'Elo'
unset ytics
set ytics nomirror scale default 
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    'sweep.csv' every ::0::4 using 'value':(strcol('elo_low') eq '' ? -145 : real(strcol('elo_low'))):(strcol('elo_high') eq '' ? 1740 : real(strcol('elo_high'))) with filledcurves fillstyle transparent solid 0.2 noborder linestyle 1  notitle, \
    'sweep.csv' every ::0::4 using 'value':'elo' with linespoints linestyle 1  title 'ordered:quiesce=1'

unset multiplot
unset output
}
