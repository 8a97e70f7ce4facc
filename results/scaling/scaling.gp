# To draw this again, run `gnuplot scaling.gp` in its folder.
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
set style line 1 linecolor rgb '#e69f00' pointtype 10 pointsize 1.1 linewidth 2
set style line 2 linecolor rgb '#d6336c' pointtype 6 pointsize 1.1 linewidth 2
set style line 3 linecolor rgb '#999933' pointtype 12 pointsize 1.1 linewidth 2
$spots1 << END
x,y,low,high
1,0.961356565,0,0
2,1.71423759,0,0
END
$spots2 << END
x,y,low,high
1,0.964243844,0,0
2,1.54915114,0,0
END
$spots3 << END
x,y,low,high
1,0.983724296,0,0
2,1.60390174,0,0
END
$spots4 << END
x,y,low,high
0.8,0.8,0,0
2.2,2.2,0,0
END
width = 760
height = 460
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'scaling.' . format
set multiplot layout 1,1 scale 0.552632,1 title 'Speed-up over the best serial engine of the same kind' font (format eq 'svg' ? 'sans,17' : 'sans,13')

unset arrow
unset label
unset grid
set title 'othello'
set xrange [0.8:2.2]
unset logscale x
set xlabel 'threads'
unset xtics
set xtics nomirror scale default 1
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
set yrange [0:*]
unset logscale y
set ylabel 'speed-up'
unset ytics
set ytics nomirror scale default 
set grid ytics linetype 1 linecolor rgb '#e4e4e4'
plot NaN notitle, \
    'scaling.csv' every ::0::1 using 'threads':'speedup' with linespoints linestyle 1  title 'rootsplit over ordered', \
    $spots1 using 'x':'y' with linespoints linestyle 1 dashtype 3 pointsize 0.5 notitle, \
    'scaling.csv' every ::2::3 using 'threads':'speedup' with linespoints linestyle 2  title 'ybwc over pvs', \
    $spots2 using 'x':'y' with linespoints linestyle 2 dashtype 3 pointsize 0.5 notitle, \
    'scaling.csv' every ::4::5 using 'threads':'speedup' with linespoints linestyle 3  title 'lazysmp over pvs', \
    $spots3 using 'x':'y' with linespoints linestyle 3 dashtype 3 pointsize 0.5 notitle, \
    keyentry with lines linecolor rgb '#555555' linewidth 2 dashtype 3 title 'without extra nodes', \
    $spots4 using 'x':'y' with lines linecolor rgb '#555555' linewidth 1 title 'without idle time either'

unset multiplot
unset output
}
