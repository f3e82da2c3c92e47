import java.util.*;
public class matrix_thing
{
static boolean[][] M;
static int N;
static void out(String lbl,int ones)
{
   if(ones!=0 && ones!=N) return;
   System.out.print(lbl+": ");
   for(int k=0;k<N;k++) System.out.print(ones==0?0:1);
   System.out.println();
}
static void doRows()
{
   for(int i=0;i<N;i++){ int t=0;
      for(int j=0;j<N;j++) if(M[i][j]) t++;
      out("Row["+(i+1)+"]",t); }
}
static void doCols()
{
   for(int j=0;j<N;j++){ int t=0;
      for(int i=0;i<N;i++) if(M[i][j]) t++;
      out("col["+(j+1)+"]",t); }
}
static void doDiags()
{
   int t=0;
   for(int i=0;i<N;i++) if(M[i][i]) t++;
   out("Diagonal-Forward",t);
   t=0;
   for(int i=0;i<N;i++) if(M[i][N-1-i]) t++;
   out("Diagonal-Backward",t);
}
public static void main(String[] a)
{
   System.out.print("Enter grid size: ");
   N=new Scanner(System.in).nextInt();
   M=new boolean[N][N];
   Random R=new Random();
   for(int i=0;i<N;i++){
      for(int j=0;j<N;j++){ M[i][j]=R.nextBoolean(); System.out.print(M[i][j]?"1":"0"); }
      System.out.println(); }
   doRows(); doCols(); doDiags();
}
}
