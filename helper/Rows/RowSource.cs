using System;
using System.Collections.Generic;

namespace DshComputer
{
    /// <summary>All the rows of a list or grid, whether or not they are on screen or exist as elements.</summary>
    internal abstract class RowSource
    {
        /// <summary>For one search by a control itself, which may ask its app for the text of every row.</summary>
        public const int SearchMs = 10000;

        public abstract int Count { get; }

        /// <summary>It has rows beyond Count, which cannot be reached.</summary>
        public virtual bool HasMore
        {
            get { return false; }
        }

        /// <summary>Opening it went through every row, so it is kept for the next page.</summary>
        public virtual bool IsCostlyToOpen
        {
            get { return false; }
        }

        /// <summary>It holds the items that it has numbered, so it is also kept for revealing one.</summary>
        public virtual bool HoldsItems
        {
            get { return false; }
        }

        /// <summary>A row is chosen by all of its text, which is therefore never shortened.</summary>
        public virtual bool GivesWholeText
        {
            get { return false; }
        }

        public virtual string[] Headers()
        {
            return Array.Empty<string>();
        }

        public abstract string[] Cells(int row, Call call);

        public abstract void Reveal(int row, Call call);

        /// <summary>Most lists have all the cells of a row that is in view.</summary>
        public virtual void RevealCell(int row, int column, Call call)
        {
            Reveal(row, call);
        }

        /// <summary>Up to `limit` rows whose first cell has this text, or starts with it, in any letter case. Null if only reading every row would tell.</summary>
        public virtual List<int> RowsWith(string text, bool atStart, int limit, Call call)
        {
            return null;
        }
    }
}
