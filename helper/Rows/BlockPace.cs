using System;
using System.Diagnostics;

namespace DshComputer
{
    /// <summary>How many rows of a list view to ask for at once. Blocks grow while the app answers far inside the limit for an answer.</summary>
    internal sealed class BlockPace
    {
        private const int FirstRows = 16;
        private const int MaxCells = 2000;
        private const int QuickMs = 100;
        private readonly int maxRows;

        public BlockPace(int columns)
        {
            maxRows = Math.Max(1, MaxCells / Math.Max(1, columns));
            Rows = FirstRows;
        }

        public int Rows { get; private set; }

        public void Learn(Stopwatch lastBlock)
        {
            Rows = lastBlock.ElapsedMilliseconds < QuickMs ? Math.Min(Rows * 4, maxRows) : Math.Max(1, Rows / 2);
        }
    }
}
