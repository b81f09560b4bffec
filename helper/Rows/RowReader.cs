using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.Serialization;
using System.Threading;
using DshComputer.Interop;

namespace DshComputer
{
    [DataContract]
    public sealed class RowsArgs
    {
        [DataMember] public string key;
        [DataMember] public int hwnd;
        [DataMember] public int offset;
        [DataMember] public int limit;

        /// <summary>The cell to reveal in the row at `offset`.</summary>
        [DataMember] public int? column;

        /// <summary>Asks only for the rows whose first cell has this text, in any letter case.</summary>
        [DataMember] public string text;

        /// <summary>Or for those that start with it.</summary>
        [DataMember] public bool atStart;

        /// <summary>Every column, and all of each text.</summary>
        [DataMember] public bool whole;
    }

    [DataContract]
    public sealed class RowsResult
    {
        [DataMember] public int total;
        [DataMember] public string[] headers;
        [DataMember] public List<string[]> rows;

        /// <summary>Those of the rows that have the text that was asked for.</summary>
        [DataMember(EmitDefaultValue = false)] public List<int> numbers;
    }

    internal sealed class RowReader
    {
        /// <summary>A slow provider gets a shorter page, so that no request comes near its deadline.</summary>
        private const int PageMs = 1500;
        private const int ResumeMs = 500;
        private readonly UiaSession uia;
        private Bookmark bookmark;

        public RowReader(UiaSession uia)
        {
            this.uia = uia;
        }

        public RowsResult Read(RowsArgs args, Call call)
        {
            bool byMessage = StringList.Handles(ControlClass.Of(new Window(args.hwnd)));
            using (byMessage ? null : ScrollPlace.Keep(uia, uia.Recall(args.key))) return ReadPage(args, call);
        }

        private RowsResult ReadPage(RowsArgs args, Call call)
        {
            RowSource source = Resume(args) ?? Open(args, call);
            if (args.whole && source.HasMore) throw new HelperException(ErrorCode.PatternUnavailable, "this list can be read only up to row " + source.Count);
            var clock = new Stopwatch();
            var result = new RowsResult { total = source.Count, headers = source.Headers(), rows = new List<string[]>() };
            if (args.text != null) return Search(source, args, result, call);
            for (int row = args.offset; row < result.total && result.rows.Count < args.limit; row++)
            {
                call.ThrowIfCancelled();
                string[] cells = source.Cells(row, call);
                result.rows.Add(args.whole || source.GivesWholeText ? cells : cells.Select(Node.Shorten).ToArray());
                // Reaching the first row may be a long walk, which a shorter page would only repeat.
                clock.Start();
                if (clock.ElapsedMilliseconds > PageMs) break;
            }
            int next = args.offset + result.rows.Count;
            if (source.HoldsItems || (source.IsCostlyToOpen && next < result.total)) bookmark = new Bookmark { Key = args.key, Offset = next, Source = source };
            return result;
        }

        public void Reveal(RowsArgs args, Call call)
        {
            RowSource last = Resume(args, anyOffset: true);
            RowSource source = last != null && last.HoldsItems ? last : Open(args, call);
            if (args.offset >= source.Count) throw new HelperException(ErrorCode.TargetNotFound, "there are only " + source.Count + " rows");
            if (args.column.HasValue) source.RevealCell(args.offset, args.column.Value, call);
            else source.Reveal(args.offset, call);
        }

        /// <summary>Gives none where the list cannot be searched, or more than the limit have the text.</summary>
        private static RowsResult Search(RowSource list, RowsArgs args, RowsResult result, Call call)
        {
            List<int> numbers = list.RowsWith(args.text, args.atStart, args.limit + 1, call);
            if (numbers == null || numbers.Count > args.limit) return result;
            result.numbers = numbers;
            result.rows.AddRange(numbers.Select(row => list.Cells(row, call)));
            return result;
        }

        /// <summary>The rows of the last request, if this one asks at once for the page after it.</summary>
        private RowSource Resume(RowsArgs args, bool anyOffset = false)
        {
            Bookmark last = Interlocked.Exchange(ref bookmark, null);
            return last != null && last.Key == args.key && (anyOffset || (last.Offset == args.offset && args.offset > 0)) && last.Age.ElapsedMilliseconds < ResumeMs ? last.Source : null;
        }

        private RowSource Open(RowsArgs args, Call call)
        {
            var window = new Window(args.hwnd);
            if (StringList.Handles(ControlClass.Of(window))) return new StringList(window);
            IUIAutomationElement element = uia.Recall(args.key);
            WpfRows wpf = WpfRows.Of(uia, element, call);
            if (wpf != null) return wpf;
            var grid = element.TryPattern<IUIAutomationGridPattern>(UiaPattern.Grid);
            if (!ListViewRows.Handles(window) && NamedItems.IsItemsView(element)) return new VirtualRows(uia, element.Pattern<IUIAutomationItemContainerPattern>(UiaPattern.ItemContainer), call, UiaProperty.Name);
            if (grid != null && ListViewRows.Handles(window)) return new ListViewRows(window, new GridRows(uia, element, grid, args.whole), args.text == null ? args.offset + args.limit : 0);
            if (grid != null) return new GridRows(uia, element, grid, args.whole);
            var container = element.TryPattern<IUIAutomationItemContainerPattern>(UiaPattern.ItemContainer);
            return container != null ? (RowSource)new VirtualRows(uia, container, call) : new ItemRows(uia, element);
        }

        private sealed class Bookmark
        {
            public readonly Stopwatch Age = Stopwatch.StartNew();
            public string Key;
            public int Offset;
            public RowSource Source;
        }
    }
}
